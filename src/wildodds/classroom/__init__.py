"""The whole class's data: runs handed in and tallies of real dice, pooled."""
