"""The question about the symbol die."""

from wildodds.experiments.question import Question, Request, counted
from wildodds.experiments.throws import Throw, the_face
from wildodds.stacking.game import AnimalUponAnimal


def symbol(game: AnimalUponAnimal, request: Request) -> Question:
    """Five symbols on six sides."""
    symbols = game.die.faces
    wanted = request.setting("symbol", "Symbol", symbols, symbols[0], "event")
    return Question(
        "symbol",
        f"Roll the symbol die. How likely is “{wanted.value}”?",
        model=Throw((game.die,)),
        measure=the_face,
        event=wanted.value,
        title="The symbol die",
        label="symbol",
        assumes=f"The die is the game's own, with {counted(len(symbols), 'symbol')} on its sides.",
        choices=(wanted,),
        outcomes=symbols,
    )
