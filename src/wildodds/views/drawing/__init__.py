"""`wo.canvas`: the map or the pile, for learners to draw on from Python."""
