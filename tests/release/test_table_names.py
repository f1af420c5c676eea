"""What the released page on playing says in prose, and so runs in no example."""

import wildodds as wo


def test_a_tables_match_can_be_read_and_replaced():
    table = wo.play(game_or_match=wo.WildLife(players=2), seats=["human", "default"], seed=7)
    assert (table.match.seats, table.match.seed, table.match.events) == (("human", "default"), 7, [])
    table.match = match = wo.Match(wo.WildLife("money"))
    assert table.match is match
