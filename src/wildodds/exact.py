"""Exact answers about the two games. Each says what it `assumes`."""

from wildodds.stacking.odds.exact import fall, turns_to_shed
from wildodds.wildlife.odds.exact import landings, lands_in_a_lap, panda_wait, position, turns_per_lap

__all__ = ["fall", "landings", "lands_in_a_lap", "panda_wait", "position", "turns_per_lap", "turns_to_shed"]
