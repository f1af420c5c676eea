"""Runs the Python examples of a Markdown page, as the cells of one notebook."""

import ast
import re
from contextlib import chdir, redirect_stdout
from io import StringIO

import matplotlib

from wildodds import cli

EXAMPLE = re.compile(r"```python\n(.*?)```\n(?:\n```text\n(.*?)```)?", re.DOTALL)


def run_as_a_cell(code, names):
    """Run the code, and return the value of its last line."""
    cell = ast.parse(code)
    last = cell.body.pop().value if isinstance(cell.body[-1], ast.Expr) else ast.parse("None").body[0].value
    exec(compile(cell, "example", "exec"), names)
    return eval(compile(ast.Expression(last), "example", "eval"), names)


def run_page(page, folder, corrected=()):
    """Fail if an example raises, or shows something other than the `text` block after it.

    `corrected` holds pairs: some text of the page that was wrong, and what is right.
    """
    matplotlib.use("agg")
    import matplotlib.pyplot as plt

    text = page.read_text(encoding="utf-8")
    for wrong, right in corrected:
        text = text.replace(wrong, right)
    examples, names = EXAMPLE.findall(text), {}
    assert examples
    with chdir(folder):
        if any('edition="our-zoo"' in code for code, _ in examples):
            cli.main(["edition", "our-zoo"])
        for code, shown in examples:
            with redirect_stdout(StringIO()) as printed:
                value = run_as_a_cell(code, names)
            plt.close("all")
            assert not shown or shown == printed.getvalue() + ("" if value is None else f"{value!r}\n")
