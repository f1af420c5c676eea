"""What release 0.1.0 named in the prose and tables about lessons, editions and the canvas."""

import ipycanvas
import pytest

import wildodds as wo
from wildodds.wildlife.edition import Edition
from wildodds.wildlife.writing import write_edition


def test_a_lesson():
    lesson = wo.lesson(2)
    assert lesson.guesses == {}
    assert (repr(lesson.predict(1))[:12], repr(lesson.exercise(1))[:10]) == ("Prediction 1", "Exercise 1")
    lesson.cover(1)
    assert "1/6" in lesson.solution(1)
    right = ["1/6", "2/12", "1 in 6", "0.17", "0,167", "17%", "17", "16.6%"]
    assert [text for text in [*right, "0.2", "1/7", "18%"] if lesson.check(1, text).right] == right
    assert "keep more digits" in lesson.check(1, "0.2").text
    assert lesson.check(2, "A").right
    assert lesson.check(2, "One die").right


def test_an_edition(tmp_path):
    folder = write_edition(tmp_path / "ours", edition="short", decimal_comma=True)
    edition = wo.WildLife(edition=folder).edition
    assert Edition.from_data(edition.to_data()) == edition
    (folder / "zoos.csv").unlink()
    with pytest.raises(ValueError, match="has a problem") as refused:
        wo.WildLife(edition=folder)
    assert (type(refused.value).__name__, len(refused.value.problems)) == ("BadEdition", 1)


def test_a_canvas():
    world = wo.canvas(subject=wo.WildLife())
    assert isinstance(world, ipycanvas.Canvas)
    world.dot(place="Lion", radius=1, colour="red")
    world.line(places=["Lion", (0, 0)], colour="red", width=2)
    world.label(place="Lion", text="Leo", colour="red", size=12)
    assert world.nearest(*world.places["Lion"]) == "Lion"
    assert [listen(print) for listen in (world.on_press, world.on_drag, world.on_release)] == [print] * 3
    world.line_width = 3 * world.pixel
    with ipycanvas.hold_canvas():
        world.clear()
