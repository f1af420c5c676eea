"""The canvas, from the commands that it sends to the browser."""

import asyncio
import io
import json
from contextlib import suppress
from fractions import Fraction
from types import SimpleNamespace

import numpy as np
import pytest
from ipycanvas import canvas as ipycanvas
from ipycanvas import hold_canvas
from ipycanvas.canvas import COMMANDS
from PIL import Image

import wildodds as wo


class Client:
    """Stands in for ipycanvas's half in the browser."""

    def __init__(self, canvas):
        self.canvas, self.messages, self.buffers = canvas, [], []
        canvas._recording.send = self.hear

    def hear(self, _metadata, buffers):
        self.messages.append(json.loads(bytes(buffers[0])))
        self.buffers += buffers[1:]

    def event(self, event, **details):
        self.canvas._handle_custom_msg({"event": event, **details}, [])

    def sent(self, name):
        return [
            command[1] for message in self.messages for command in message if command[0] == COMMANDS[name]
        ]

    def pixel(self, x, y):
        a, _, _, d, e, f = self.sent("setTransform")[-1]
        return {"x": a * x + e, "y": d * y + f}


def ready(subject):
    client = Client(wo.canvas(subject))
    client.event("client_ready")
    return client


def test_nothing_is_sent_until_a_page_is_ready_and_each_new_page_gets_it_all_at_once():
    client = Client(wo.canvas(wo.Pile()))
    client.canvas.fill_rect(1, 2, 3, 4)
    assert client.messages == []
    for _ in range(2):
        client.event("client_ready")
    assert [message[0][0] for message in client.messages] == [COMMANDS["switchCanvas"]] * 2
    assert client.sent("fillRect") == [[1, 2, 3, 4]] * 2


def test_clear_forgets_the_drawing_and_shows_the_match_as_it_now_stands():
    match = wo.Match(wo.AnimalUponAnimal(), seed=1)
    client = Client(wo.canvas(match))
    client.canvas.fill_rect(1, 2, 3, 4)
    match.run(turns=3)
    client.canvas.clear()
    client.event("client_ready")
    assert client.sent("fillRect") == []
    assert list(client.canvas.places.values()) == [piece.centre for piece in match.state.pile.pieces]


def test_the_map_has_every_square_in_view_at_its_longitude_and_latitude_with_north_up():
    game = wo.WildLife()
    client = ready(game)
    for name, square in game.board.nodes.items():
        assert client.canvas.places[name] == (square["lon"], square["lat"])
        pixel = client.pixel(square["lon"], square["lat"])
        assert 0 < pixel["x"] < client.canvas.width
        assert 0 < pixel["y"] < client.canvas.height
    a, _, _, d, _, _ = client.sent("setTransform")[-1]
    assert d / a == pytest.approx(-1.25)


def test_a_line_across_the_date_line_leaves_by_one_edge_and_enters_by_the_other():
    stretches = wo.canvas(wo.WildLife())._stretches(np.array([(170.0, 0), (-170, 10)]))
    assert sorted(line[:, 0].tolist() for line in stretches) == [[-190, -170], [170, 190]]


def test_a_mouse_and_a_finger_make_the_same_gestures_in_the_games_units():
    client, heard = ready(wo.WildLife()), []
    for gesture in ("press", "drag", "release"):
        getattr(client.canvas, f"on_{gesture}")(lambda x, y, g=gesture: heard.append((g, round(x), round(y))))
    start, end = client.pixel(10, 20), client.pixel(30, -40)
    for event, where in [("mouse_move", end), ("mouse_down", start), ("mouse_move", end), ("mouse_up", end)]:
        client.event(event, **where)
    for event, touches in [("touch_start", [start]), ("touch_move", [end]), ("touch_end", [])]:
        client.event(event, touches=touches)
    assert heard == [("press", 10, 20), ("drag", 30, -40), ("release", 30, -40)] * 2


def test_an_error_in_a_listener_is_written_on_the_canvas():
    client = ready(wo.Pile())
    client.canvas.on_press(lambda x, y: 1 / 0)
    client.event("mouse_down", x=1, y=1)
    assert "ZeroDivisionError: division by zero" in [text for text, *_ in client.sent("fillText")]


def test_a_corrected_listener_replaces_the_old_one_and_its_error():
    client, heard = ready(wo.Pile()), []
    for source in ("1 / 0", "heard.append('mended')"):
        exec(f"@canvas.on_press\ndef mark(x, y): {source}", {"canvas": client.canvas, "heard": heard})
        client.event("mouse_down", x=1, y=1)
    assert heard == ["mended"]
    client.messages.clear()
    client.event("client_ready")
    assert not [text for text, *_ in client.sent("fillText") if "Error" in text]


def test_a_listener_that_fails_does_not_silence_the_others():
    client, heard = ready(wo.Pile()), []
    client.canvas.on_press(lambda x, y: 1 / 0)
    for number in range(2):
        client.canvas.on_press(lambda x, y, number=number: heard.append(number))
    client.event("mouse_down", x=1, y=1)
    assert heard == [0, 1]


def as_a_cell(work):
    """A kernel runs a cell inside its event loop, and goes on with the loop afterwards."""

    async def cell():
        with suppress(ZeroDivisionError):
            work()
        await asyncio.sleep(0)

    asyncio.run(cell())


def test_an_exception_inside_hold_canvas_stops_nothing(monkeypatch):
    client = ready(wo.Pile())
    monkeypatch.setattr(ipycanvas._CANVAS_MANAGER, "send", client.hear)

    def slip():
        with hold_canvas():
            client.canvas.fill_rect(1, 1, 1, 1)
            assert client.sent("fillRect") == []
            1 / 0  # noqa: B018

    as_a_cell(slip)
    client.canvas.fill_rect(2, 2, 2, 2)
    assert client.sent("fillRect") == [[1, 1, 1, 1], [2, 2, 2, 2]]


def test_a_long_loop_of_marks_all_arrive_in_fewer_messages_than_the_server_drops(monkeypatch):
    client = ready(wo.Pile())
    monkeypatch.setattr("wildodds.views.drawing.recording.time", SimpleNamespace(monotonic=lambda: 0.0))
    as_a_cell(lambda: [client.canvas.fill_rect(n, 1, 1, 1) for n in range(2000)])
    assert [x for x, *_ in client.sent("fillRect")] == list(range(2000))
    assert len(client.messages) < 1000


def test_an_image_has_its_first_row_on_top_where_y_is_largest():
    client = ready(wo.Pile())
    client.canvas.put_image_data(np.array([[[255] * 3] * 16] * 8 + [[[0] * 3] * 16] * 8), 0, 0)
    rows = np.array(Image.open(io.BytesIO(client.buffers[-1])).convert("L"))[:, 0]
    assert rows[0] < 50 < 200 < rows[-1]


@pytest.mark.parametrize(
    "part",
    [
        "_CANVAS_MANAGER._caching",
        "_CANVAS_MANAGER._current_canvas",
        "_CANVAS_MANAGER.flush",
        "_CanvasManager.send_command",
        "Canvas._canvas_manager",
        "_CANVAS_MANAGER._model_id",
        "Widget._repr_mimebundle_",
    ],
)
def test_the_private_parts_that_we_use_are_still_there(part):
    owner, name = part.split(".")
    assert hasattr(getattr(ipycanvas, owner), name)


def test_exact_and_numpy_numbers_are_drawn_and_the_helpers_leave_the_learners_style_alone():
    client = ready(wo.Pile())
    client.canvas.fill_style = "teal"
    client.canvas.label((0, 1), Fraction(1, 3), colour="red")
    client.canvas.fill_rect(Fraction(1, 2), np.int64(2), np.float32(3), 4)
    assert client.sent("fillRect") == [[0.5, 2, 3, 4]]
    assert client.sent("fillText")[-1][0] == "1/3"
    assert [value for attribute, value in client.sent("set") if attribute == 0][-1] == "teal"


@pytest.mark.parametrize(
    ("draw", "words"),
    [
        (lambda world: world.dot("lion"), "Did you mean 'Lion'"),
        (lambda world: world.dot((1, 2, 3)), "a pair"),
        (lambda world: world.dot("Lion", radius=-1), "0 or more"),
        (lambda world: world.line("Lion"), "a list of places"),
        (lambda world: world.label((float("nan"), 0), "lost"), "finite numbers"),
    ],
)
def test_what_would_stop_the_page_drawing_is_refused_and_the_canvas_goes_on(draw, words):
    client = ready(wo.WildLife())
    with pytest.raises(ValueError, match=words):
        draw(client.canvas)
    client.canvas.fill_rect(1, 2, 3, 4)
    assert client.sent("fillRect") == [[1, 2, 3, 4]]
    assert len(client.sent("save")) == len(client.sent("restore"))


def test_a_rule_book_needs_its_brackets():
    with pytest.raises(TypeError, match=r"such as WildLife\(\)"):
        wo.canvas(wo.WildLife)
