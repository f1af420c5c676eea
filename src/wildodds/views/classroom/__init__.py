"""The class's data on screen."""
