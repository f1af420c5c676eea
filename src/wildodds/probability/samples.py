"""Moved to distributions.py."""

from wildodds.probability.distributions import Sample, repeat

__all__ = ["Sample", "repeat"]
