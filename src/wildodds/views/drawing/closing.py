"""Closing a widget that is made of other widgets, when its cell runs again."""

from collections.abc import Iterator
from typing import Any

from ipywidgets import DOMWidget, Widget

from wildodds.views.cells import when_the_cell_runs_again


class Closing(DOMWidget):  # type: ignore[misc]
    """It leaves the page with all its parts, keeps what was drawn, and comes back if displayed."""

    def __init__(self, *arguments: Any, **traits: Any) -> None:
        super().__init__(*arguments, **traits)
        when_the_cell_runs_again(self.close)

    def close(self) -> None:
        """Take the widget off the page. Displaying it brings it back."""
        if self.comm is not None:
            for part in _parts(self):
                Widget.close(part)
                # ipywidgets has put None here, which hides the method that displays a widget.
                vars(part).pop("_repr_mimebundle_", None)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        if self.comm is None:
            for part in _parts(self):
                if part.comm is None:
                    part._model_id = None
                    part.open()
            when_the_cell_runs_again(self.close)
        return super()._repr_mimebundle_(**options)


def _parts(widget: Widget) -> Iterator[Widget]:
    """The widgets that this one refers to, and then itself: the order in which a page must hear of them."""
    for value in (getattr(widget, key) for key in widget.keys):
        for part in value if isinstance(value, tuple | list) else [value]:
            if isinstance(part, Widget):
                yield from _parts(part)
    yield widget
