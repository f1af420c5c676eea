"""Ctrl+C at a chosen instant."""

import gc
import sys
from inspect import CO_GENERATOR


def interrupted(deed, after):
    """Do `deed`, but interrupt it at that many-th call or return from C, where Python looks for signals.

    True if the interrupt came before the deed was done.
    """
    left = after

    def count_down(frame, event, _):
        nonlocal left
        # An interrupt in a generator that is being thrown away would be printed and ignored.
        if event == "c_return" or (event == "call" and not frame.f_code.co_flags & CO_GENERATOR):
            left -= 1
            if left < 0:
                raise KeyboardInterrupt

    gc.disable()  # An interrupt in one of its callbacks would be printed and ignored too.
    try:
        sys.setprofile(count_down)
        deed()
        left = float("inf")
    except KeyboardInterrupt:
        return True
    finally:
        sys.setprofile(None)
        gc.enable()
    return False
