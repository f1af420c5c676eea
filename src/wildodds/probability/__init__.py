"""Distributions, devices, samples, estimates and Markov chains. Nothing here knows a game."""
