"""Each question of the rules, put to a person as a sentence and a few buttons."""

from wildodds.views.wildlife.prompts import money
from wildodds.views.wildlife.prompts.common import ask

__all__ = ["ask", "money"]
