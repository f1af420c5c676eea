"""Each question of the rules, put to a person as a sentence and a few buttons."""

from wildodds.views.wildlife.prompts import children, money
from wildodds.views.wildlife.prompts.asking import ask

__all__ = ["ask", "children", "money"]
