"""An ipycanvas in units of its own with y upwards, which outlasts a reload and takes a finger as a mouse."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Final, NamedTuple, TypeAlias

import numpy as np
from ipycanvas import Canvas

from wildodds.views.cells import when_the_cell_runs_again
from wildodds.views.drawing.closing import Closing
from wildodds.views.drawing.recording import Recording
from wildodds.views.surface import explained

Point: TypeAlias = tuple[float, float]
Listener: TypeAlias = Callable[[float, float], object]

SIZE: Final = (1000, 520)
"""On the page, in pixels, when there is room."""
SHARPNESS: Final = 1.5
INK: Final = "#33261f"


class Window(NamedTuple):
    """The part of the plane that must be in view."""

    left: float
    right: float
    bottom: float
    top: float
    stretch: float = 1.0
    """How much longer a unit is drawn upwards than across."""


class Plane(Closing, Canvas):  # type: ignore[misc]
    """Every ipycanvas method works, in the plane's units. Text stays upright, with its font in pixels."""

    def __init__(self) -> None:
        self._recording = Recording()
        self._listeners: dict[str, list[Listener]] = {"press": [], "drag": [], "release": []}
        self._finger: Point | None = None
        width, height = (side * SHARPNESS for side in SIZE)
        layout = {"width": "100%", "max_width": f"{SIZE[0]}px", "height": "auto", "margin": "0"}
        super().__init__(width=width, height=height, layout=layout, _canvas_manager=self._recording)
        self.on_client_ready(lambda: self._recording.play_to(self))
        self.on_mouse_down(self._press)
        self.on_mouse_move(self._drag)
        self.on_mouse_up(self._release)
        self.on_mouse_out(self._release)
        self.on_touch_start(lambda touches: self._press(*touches[0]) if len(touches) == 1 else None)
        self.on_touch_move(lambda touches: self._drag(*touches[0]) if touches else None)
        for on_lift in (self.on_touch_end, self.on_touch_cancel):
            on_lift(lambda touches: None if touches else self._release())
        self.clear()

    def on_press(self, listener: Listener) -> Listener:
        """Call `listener(x, y)` when a mouse button or a finger goes down. It also works as a decorator."""
        return self._listen("press", listener)

    def on_drag(self, listener: Listener) -> Listener:
        """Call `listener(x, y)` as the mouse or finger moves while it is down."""
        return self._listen("drag", listener)

    def on_release(self, listener: Listener) -> Listener:
        """Call `listener(x, y)` when it lifts."""
        return self._listen("release", listener)

    def clear(self) -> None:
        """Rub out all that you have drawn, and show the picture underneath as it now stands."""
        left, right, bottom, top, self._stretch = self._window()
        self._zoom = min(self.width / (right - left), self.height / (top - bottom) / self._stretch)
        self._origin = (
            self.width / 2 - self._zoom * (left + right) / 2,
            self.height + self._zoom * self._stretch * bottom,
        )
        self._recording.cut(slice(None))
        self._complaint: tuple[str, slice] | None = None
        with self._recording.held():
            # A page that was already open gets the whole recording again, so it begins by undoing everything.
            self.restore()
            self.save()
            super().clear()
            self.set_transform(self._zoom, 0, 0, -self._zoom * self._stretch, *self._origin)
            self._paint()
            for name in self.ATTRS:
                setattr(self, name, self.trait_defaults(name))
            self.line_width, self.line_join, self.line_cap = 2 * self.pixel, "round", "round"
            self.font = "16px sans-serif"

    @property
    def pixel(self) -> float:
        """The width of one pixel of the page, in the plane's units."""
        return float(SHARPNESS / self._zoom)

    def fill_text(self, text: object, x: float, y: float, max_width: float | None = None) -> None:
        with self._upright(x, y):
            super().fill_text(str(text), 0, 0, max_width and max_width / self.pixel)

    def stroke_text(self, text: object, x: float, y: float, max_width: float | None = None) -> None:
        with self._upright(x, y), self._styled(line_width=self.line_width / self.pixel):
            super().stroke_text(str(text), 0, 0, max_width and max_width / self.pixel)

    def fill_circle(self, x: float, y: float, radius: float) -> None:
        self.fill_circles(x, y, radius)

    def stroke_circle(self, x: float, y: float, radius: float) -> None:
        self.stroke_circles(x, y, radius)

    def fill_circles(self, x: Any, y: Any, radius: Any) -> None:
        self._round(super().fill_circles, x, y, radius)

    def stroke_circles(self, x: Any, y: Any, radius: Any) -> None:
        self._round(super().stroke_circles, x, y, radius)

    def put_image_data(self, image_data: Any, x: float = 0, y: float = 0) -> None:
        """A square of one unit for each element, with the first row on top and the lower left at `(x, y)`."""
        super().put_image_data(np.flipud(image_data), x, y)

    def draw_image(
        self, image: Any, x: float = 0, y: float = 0, width: float | None = None, height: float | None = None
    ) -> None:
        """An image the right way up, with its lower left corner at `(x, y)`."""
        if width is None:
            raise ValueError("Give the image's width in the game's units, as in draw_image(image, 0, 0, 20).")
        height = width / self._stretch if height is None else height
        with self._saved():
            self.transform(1, 0, 0, -1, x, y + height)
            super().draw_image(image, 0, 0, width, height)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    def _window(self) -> Window:
        raise NotImplementedError

    def _paint(self) -> None:
        """Draw the picture underneath."""
        raise NotImplementedError

    def _view(self) -> Window:
        """All that is in view, which is more than was asked for in one direction."""
        (left, top), (right, bottom) = self._to_units(0, 0), self._to_units(self.width, self.height)
        return Window(left, right, bottom, top, self._stretch)

    def _patch(self, points: Iterable[Sequence[float]], colour: str, rim: str = "") -> None:
        corners = np.array(list(points), dtype=float)
        with self._styled(fill_style=colour, stroke_style=rim or colour, line_width=1.5 * self.pixel):
            self.fill_polygon(corners)
            if rim:
                self.stroke_polygon(corners)

    def _band(self, bottom: float, top: float, colour: str) -> None:
        """Fill the whole width between two heights."""
        left, right, *_ = self._view()
        self._patch([(left, bottom), (right, bottom), (right, top), (left, top)], colour)

    @contextmanager
    def _styled(self, **style: Any) -> Iterator[None]:
        """Draw in this style, and then go back to the learner's own."""
        before = {name: getattr(self, name) for name in style}
        with self._recording.held():
            try:
                for name, value in style.items():
                    setattr(self, name, value)
                yield
            finally:
                for name, value in before.items():
                    setattr(self, name, value)

    @contextmanager
    def _saved(self) -> Iterator[None]:
        with self._recording.held():
            self.save()
            try:
                yield
            finally:
                self.restore()

    @contextmanager
    def _upright(self, x: float, y: float) -> Iterator[None]:
        with self._saved():
            self.transform(self.pixel, 0, 0, -self.pixel / self._stretch, x, y)
            yield

    def _round(self, draw: Callable[..., None], x: Any, y: Any, radius: Any) -> None:
        """Circles that stay circles on a stretched plane."""
        xs, ys, radii = np.broadcast_arrays(
            *(np.atleast_1d(np.array(n, dtype=float)) for n in (x, y, radius))
        )
        if not (radii >= 0).all():
            raise ValueError(f"A circle's radius must be 0 or more, not {radius!r}.")
        with self._saved():
            self.scale(1, 1 / self._stretch)
            draw(xs.copy(), ys * self._stretch, radii.copy())

    def _to_units(self, x: float, y: float) -> Point:
        return (x - self._origin[0]) / self._zoom, (self._origin[1] - y) / self._zoom / self._stretch

    def _listen(self, gesture: str, listener: Listener) -> Listener:
        if not callable(listener):
            raise TypeError(
                f"on_{gesture} takes a function of x and y, without its brackets, not {listener!r}."
            )
        listeners = self._listeners[gesture]

        def stop_listening() -> None:
            with suppress(ValueError):
                listeners.remove(listener)

        # A corrected function takes the place of the last one from its cell, or with its name.
        when_the_cell_runs_again(stop_listening)
        listeners[:] = [*(old for old in listeners if not _is_redefined(old, listener)), listener]
        self._take_back_complaint()
        return listener

    def _press(self, x: float, y: float) -> None:
        if _are_pixels(x, y):
            self._finger = self._to_units(x, y)
            self._tell("press", self._finger)

    def _drag(self, x: float, y: float) -> None:
        if self._finger and _are_pixels(x, y):
            self._finger = self._to_units(x, y)
            self._tell("drag", self._finger)

    def _release(self, *_where: float) -> None:
        """A lifted finger does not say where it was, so this is the last place heard of."""
        last, self._finger = self._finger, None
        if last:
            self._tell("release", last)

    def _tell(self, gesture: str, point: Point) -> None:
        with self._recording.held():
            for listener in list(self._listeners[gesture]):
                try:
                    listener(*point)
                except Exception as error:
                    # Jupyter drops an exception raised in a callback, so it would otherwise be seen nowhere.
                    self._complain(explained(error))

    def _complain(self, words: str) -> None:
        if self._complaint is None or self._complaint[0] != words:
            self._take_back_complaint()
            start = self._recording.length
            self._write_on_red(words.splitlines())
            self._complaint = words, slice(start, self._recording.length)

    def _take_back_complaint(self) -> None:
        if self._complaint:
            self._recording.cut(self._complaint[1])
            self._recording.flush()
        self._complaint = None

    def _write_on_red(self, lines: Sequence[str]) -> None:
        left, right, _, top, _ = self._view()
        step = 22 * self.pixel / self._stretch
        self._band(top - step * (len(lines) + 0.5), top, "#b3261e")
        with self._styled(fill_style="white", font="16px sans-serif", text_align="left", global_alpha=1):
            for number, line in enumerate(lines, start=1):
                self.fill_text(line, left + step, top - step * number, right - left - 2 * step)


def _is_redefined(old: Listener, new: Listener) -> bool:
    """Whether both are the function that a notebook calls by one name. A lambda or a closure has none."""
    name = getattr(new, "__qualname__", "")
    return old == new or (name.isidentifier() and name == getattr(old, "__qualname__", ""))


def _are_pixels(*numbers: object) -> bool:
    """Whether what the page sent is a place on the canvas or near it."""
    return all(isinstance(number, int | float) and abs(number) < 100 * SIZE[0] for number in numbers)
