"""Animal Upon Animal in a saved match. Moves carry their resting poses, so opening needs no solver."""

from typing import Any, ClassVar

import msgspec

from wildodds.core.dice import Roll
from wildodds.core.game import Move
from wildodds.core.history import History
from wildodds.core.saving import SaveFormat
from wildodds.stacking import moves
from wildodds.stacking.edition import Edition
from wildodds.stacking.game import AnimalUponAnimal
from wildodds.stacking.state import StackingState


class _Settings(msgspec.Struct):
    rules: str
    players: int
    tremors: tuple[int, ...]
    first: int | None
    friction: float
    edition: dict[str, Any]


class StackingFormat(SaveFormat):
    """The shapes and the die, and how the pile came to rest after each move."""

    version = 1
    position = ("turns", "winner", "phase", "player", "supplies", "pile", "box")
    moves: ClassVar = {
        "deal": moves.Deal,
        "first": moves.First,
        "give": moves.Give,
        "roll": Roll,
        "stack": moves.Stack,
        "stand": moves.Stand,
        "take": moves.Take,
        "tremor": moves.Tremor,
        "vote": moves.Vote,
    }

    def write_game(self, game: AnimalUponAnimal) -> dict[str, Any]:
        edition = game.edition.to_data()
        settings = _Settings(game.rules, game.players, game.tremors, game.first, game.friction, edition)
        return msgspec.structs.asdict(settings)

    def read_game(self, data: dict[str, Any], version: int) -> AnimalUponAnimal:
        stored = msgspec.convert(data, _Settings)
        return AnimalUponAnimal(
            stored.rules,
            players=stored.players,
            tremor=stored.tremors,
            first=stored.first,
            friction=stored.friction,
            edition=Edition.from_data(stored.edition),
        )

    def result(self, history: History[StackingState], step: int) -> Any:
        return history.state_at(step + 1).record or None

    def replay(self, state: StackingState, move: Move, result: Any) -> None:
        state.replay(move, [] if result is None else result)
