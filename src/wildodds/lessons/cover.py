"""The bar that hides a cell's result, so that Run All spoils no prediction."""

from html import escape
from typing import Final

# JupyterLab and Notebook give each output of a cell a box of its own, and this hides those after the cover.
# It is no widget, since a widget is drawn too late to hide them, and not at all in a saved notebook.
STYLE: Final = """<style>
.jp-OutputArea-child:has(.wo-cover:not([open])) ~ .jp-OutputArea-child { display: none; }
.wo-cover summary { cursor: pointer; padding: 8px 14px; font-size: 15px; border: 2px dashed #c44e00; }
</style>"""


def cover(prediction: int, guess: str, lifted: bool) -> dict[str, str]:
    """A cell's output that hides the rest until it is clicked."""
    # True both before and after the guess, since a page that was reloaded hears of no update to its outputs.
    words = f"Once you have made prediction {prediction}, click here to look."
    if guess:
        words = f"You predicted: {guess}.{'' if lifted else ' Click here to look.'}"
    # The two classes keep MathJax from reading a learner's dollar signs.
    summary = f'<summary class="tex2jax_ignore mathjax_ignore">{escape(words)}</summary>'
    bar = f'<details class="wo-cover"{" open" * lifted}>{summary}</details>'
    return {"text/html": STYLE + bar, "text/plain": words}
