"""What an edition may use as a picture: an emoji, or an SVG drawing that only draws."""

import re
from typing import Final
from xml.etree import ElementTree

LARGEST_DRAWING: Final = 100_000
ALL_DRAWINGS: Final = 2_000_000
NO_PICTURE: Final = "\N{PAW PRINTS}"

_SVG = "{http://www.w3.org/2000/svg}svg"
_ACTIVE = {"script", "foreignobject", "iframe", "embed", "object", "set", "animate"}


def names_drawing(picture: str) -> bool:
    """Whether a picture is the name of a file in pictures/."""
    return picture.lower().endswith(".svg")


def objection_to_emoji(picture: str) -> str | None:
    """Why this cannot be shown as a small piece of text."""
    if set(picture) == {"?"}:
        return f'picture is "{picture}", so an emoji was lost in saving. Retype it, and save as "CSV UTF-8".'
    # A keycap emoji begins with a plain digit.
    if len(picture) > 2 and (len(picture) > 12 or re.search("[ -~](?!\ufe0f)", picture)):
        return f'picture is "{picture}". Use one emoji, or the name of an .svg file in the pictures folder.'
    return None


def objection_to_drawing(svg: str) -> str | None:
    """Why this cannot be put on a page. Editions travel in saved matches, so none is trusted."""
    if len(svg) > LARGEST_DRAWING:
        return f"is larger than the limit of {LARGEST_DRAWING:,} characters."
    if "<!ENTITY" in svg:
        return "defines XML entities. Save it as plain SVG."
    try:
        root = ElementTree.fromstring(svg)
    except (ElementTree.ParseError, ValueError) as error:
        return f"is not an SVG drawing ({error})."
    if root.tag != _SVG:
        return 'is not an SVG drawing. It must begin <svg xmlns="http://www.w3.org/2000/svg">.'
    if any(map(_does_more_than_draw, root.iter())):
        return "has a script, an animation or a link to another file. Save it as plain SVG."
    return None


def _does_more_than_draw(element: ElementTree.Element) -> bool:
    attributes = {_local(name): value for name, value in element.attrib.items()}
    return (
        _local(element.tag) in _ACTIVE
        or any(name.startswith("on") for name in attributes)
        or not attributes.get("href", "#").startswith(("#", "data:image/"))
    )


def _local(name: str) -> str:
    return name.rpartition("}")[2].lower()
