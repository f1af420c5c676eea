"""Keeps what is drawn on an ipycanvas, whose pixels live only in the browser and are lost on a reload.

ipycanvas has no public way to see its commands go by, so this module uses its private names.
"""

import asyncio
import json
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Final
from weakref import WeakValueDictionary

import numpy as np
from ipycanvas import Canvas
from ipycanvas.canvas import _CANVAS_MANAGER, _CanvasManager

MESSAGES_A_SECOND: Final = 300
"""From all canvases together. Jupyter's server drops those past 1,000."""


@dataclass(frozen=True)
class _Command:
    words: Any
    buffers: list[memoryview]


# IPython's output history holds on to every canvas that a cell has shown, so they share the map's commands.
_known: WeakValueDictionary[tuple[str, tuple[bytes, ...]], _Command] = WeakValueDictionary()
_times_sent: deque[float] = deque([-1.0] * MESSAGES_A_SECOND, maxlen=MESSAGES_A_SECOND)


class Recording(_CanvasManager):  # type: ignore[misc]
    """One canvas's own line to the browser. It records each command, and plays them all to a new page."""

    def __init__(self) -> None:
        super().__init__()
        self._commands: list[_Command] = []
        self._canvas: Canvas | None = None
        self._sent = 0
        self._holds = 0
        self._is_due = False

    def send_command(self, canvas: Canvas, command: Any, buffers: Sequence[memoryview] = ()) -> None:
        """Record a command. A page that cannot read one stops drawing for good, so it is checked here."""
        try:
            text = json.dumps(command, default=_plain, allow_nan=False)
        except (TypeError, ValueError):
            raise ValueError(f"A canvas needs finite numbers, and cannot draw with {command[1]!r}.") from None
        data = tuple(map(bytes, buffers))
        fresh = _Command(json.loads(text), [memoryview(buffer) for buffer in data])
        self._commands.append(_known.setdefault((text, data), fresh))
        self.flush()

    @property
    def length(self) -> int:
        """How many commands it has."""
        return len(self._commands)

    def flush(self) -> None:
        """Send what the page has not had. In a rush of marks, it waits to go with the later ones."""
        if self._holds:
            return
        is_held, is_rushed = _CANVAS_MANAGER._caching, time.monotonic() - _times_sent[0] < 1
        will_finish = (is_held or is_rushed) and self._finish_later()
        if is_held or not will_finish:
            self._pass_on()

    def _pass_on(self) -> None:
        """One message that names its canvas. Inside `hold_canvas()` it waits with every other canvas's."""
        if self._canvas is None or self.comm is None or self._sent == len(self._commands):
            return
        line = _CANVAS_MANAGER if _CANVAS_MANAGER._caching else self
        line._caching, line._current_canvas = True, None
        for command in self._commands[self._sent :]:
            _CanvasManager.send_command(line, self._canvas, command.words, command.buffers)
        self._sent = len(self._commands)
        if line is self:
            _times_sent.append(time.monotonic())
            super().flush()

    def _finish_later(self) -> bool:
        """Have the kernel finish the drawing when the present cell ends, if there is a kernel."""
        with suppress(RuntimeError):
            if not self._is_due:
                asyncio.get_running_loop().call_soon(self._finish)
                self._is_due = True
        return self._is_due

    def _finish(self) -> None:
        self._is_due = False
        # A hold that outlasts its cell was left by an exception, and ipycanvas would keep it for good.
        _CANVAS_MANAGER.flush()
        _CANVAS_MANAGER._caching = False
        self._pass_on()

    def play_to(self, canvas: Canvas) -> None:
        """A page is ready, perhaps a new one: send it everything."""
        self._canvas, self._sent = canvas, 0
        self.flush()

    def open(self) -> None:
        """Whatever page had the recording before has gone."""
        self._canvas = None
        super().open()

    def cut(self, commands: slice) -> None:
        """Forget these commands. The page will get the rest again, from the start."""
        del self._commands[commands]
        self._sent = 0

    @contextmanager
    def held(self) -> Iterator[None]:
        """Send whatever is drawn inside the `with` block together, so that it appears at once."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            self.flush()


def _plain(value: Any) -> Any:
    """NumPy's numbers and exact fractions, as JSON has them."""
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else float(value)
