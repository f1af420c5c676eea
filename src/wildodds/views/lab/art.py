"""The pictures that a question's trials are played with."""

from collections.abc import Iterable
from typing import Any

from wildodds.experiments.question import Question
from wildodds.views.surface import Json
from wildodds.wildlife.edition import Edition
from wildodds.wildlife.odds.chains import open_zoos


def props_of(question: Question) -> Json:
    """What is on the table before any trial, with every picture that it needs."""
    props = question._props()
    game: Any = getattr(question, "game", None)
    match props["kind"]:
        case "pile":
            props["shapes"] = {name: shape.drawing() for name, shape in game.shapes.items()}
        case "cards" | "set":
            props["deck"] = _animals(game.edition, props["deck"])
        case "zoos":
            props["zoos"] = [
                {
                    "name": zoo.name,
                    "colour": zoo.colour,
                    "animals": _animals(game.edition, game.edition.animals_of(key)),
                }
                for key, zoo in game.edition.zoos.items()
            ]
        case "walk":
            props["squares"] = [_square(game, name) for name in props["squares"]]
            if "panda" in props:
                props["panda"] = _square(game, props["panda"])
    return props


def _animals(edition: Edition, names: Iterable[str]) -> list[Json]:
    animals = (edition.animals[name] for name in names)
    return [
        {"name": animal.name, "colour": edition.zoos[animal.zoo].colour, **_picture(edition, animal.picture)}
        for animal in animals
    ]


def _square(game: Any, name: str) -> Json:
    square = game.edition.squares[name]
    zoo = game.edition.animals[name].zoo if square.kind == "animal" else square.zoo
    if square.kind == "dealer" or (zoo and zoo not in open_zoos(game)):
        return {"name": name, "kind": "dot"}
    animal = _animals(game.edition, [name])[0] if square.kind == "animal" else {}
    return {"name": name, "kind": square.kind, **animal}


def _picture(edition: Edition, picture: str) -> Json:
    return {"drawing": edition.drawings[picture]} if picture in edition.drawings else {"emoji": picture}
