"""Long work, done a slice at a time, so that a widget can answer clicks in between without a thread."""

import time
from collections.abc import Callable, Iterator
from numbers import Real
from typing import TypeAlias

Work: TypeAlias = Iterator[None]
"""A plain generator that yields wherever it may be paused. To do it all at once, loop over it."""


class Job:
    """Runs a generator function in slices. How it is sliced makes no difference to the result.

    An error or an interrupt ends a generator, so the next slice calls the function afresh. It should
    therefore record each result only when that is whole, and carry on from what has been recorded.

    >>> squares = []
    >>> def squaring():
    ...     while len(squares) < 3:
    ...         squares.append(len(squares) ** 2)
    ...         yield
    >>> job = Job(squaring)
    >>> job.work(0), squares
    (False, [0])
    >>> job.work(60), squares
    (True, [0, 1, 4])
    """

    def __init__(self, begin: Callable[[], Work]) -> None:
        self._begin = begin
        self._paused: Work | None = None

    def work(self, seconds: float) -> bool:
        """Carry on for about this long, and at least as far as the next pause. True once all is done."""
        if isinstance(seconds, bool) or not (isinstance(seconds, Real) and seconds >= 0):
            raise ValueError(f"seconds must be a number of 0 or more, not {seconds!r}.")
        deadline = time.perf_counter() + seconds
        work, self._paused = self._paused or self._begin(), None
        for _ in work:
            if time.perf_counter() >= deadline:
                self._paused = work
                return False
        return True
