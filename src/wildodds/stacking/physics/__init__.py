"""Wooden pieces on a table, with no rules but those of physics."""
