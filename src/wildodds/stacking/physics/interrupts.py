"""Keeping Ctrl+C out of the physics library, whose C code drops an error that is raised in a callback."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import current_thread, main_thread


@contextmanager
def interrupts_held() -> Iterator[Callable[[], None]]:
    """An interrupt waits for the end of the block, or for a call of the function that this gives."""
    # Only the main thread is ever interrupted, and only by a handler that was set from Python.
    if current_thread() is not main_thread() or not callable(handler := signal.getsignal(signal.SIGINT)):
        yield lambda: None
        return
    held: list[int] = []

    def let_through() -> None:
        if held:
            handler(held.pop(), None)

    try:
        signal.signal(signal.SIGINT, lambda number, _: held.append(number))
        yield let_through
    finally:
        signal.signal(signal.SIGINT, handler)
        let_through()
