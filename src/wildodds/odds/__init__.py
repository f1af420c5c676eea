"""Chances in whole games: simulation, comparisons, sweeps, winning and reviewing."""
