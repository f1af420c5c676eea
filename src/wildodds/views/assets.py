"""The browser side of a widget, read from `widgets/`."""

from functools import cache
from importlib.resources import files


def loader() -> str:
    """The ES module that every widget gives anywidget. It loads the widget's `bundle`."""
    return _read("frame/loader.js")


@cache
def bundle(entry: str) -> str:
    """A module under `widgets/` with all that it imports, as `npm run build` left it."""
    return _read(f"bundles/{entry}")


def styles(*paths: str) -> str:
    """The style sheet that all our widgets share, followed by these."""
    return "\n".join(map(_read, ("frame/surface.css", *paths)))


def _read(path: str) -> str:
    return files("wildodds.widgets").joinpath(path).read_text(encoding="utf-8")
