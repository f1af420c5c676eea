"""The rule book of Animal Upon Animal."""

from collections.abc import Iterable, Mapping, Set
from typing import Any, Final, Self

from wildodds.core.checks import listed, one_of, real_number, whole_number
from wildodds.core.dice import Die
from wildodds.core.frozen import frozen
from wildodds.core.game import Bot, Game, Seat, bots_by_name, random_bot
from wildodds.stacking.aim import MOST_TREMOR
from wildodds.stacking.bots import default_bot, planner_bot
from wildodds.stacking.edition import Edition, boxed_edition
from wildodds.stacking.physics.pile import MOST_FRICTION
from wildodds.stacking.physics.shape import Shape
from wildodds.stacking.state import StackingState

RULES: Final = ("standard", "expert", "solo")
FRICTION: Final = 0.5
BOTS: Final = bots_by_name(random=random_bot, default=default_bot, planner=planner_bot)


class AnimalUponAnimal(Game[StackingState]):
    """Stack your animals on the crocodile; the first to have none left wins.

    `rules` is "standard", "expert" or "solo". `players` is 2 unless given, or 1 in solo.
    `tremor` counts grid steps, one number or one a seat: 0 is a steady hand, 1 an ordinary one.
    `first` is the seat that starts, drawn at random unless given. `animals` lists the kinds to
    play with, by name or as your own `Shape`s. `die` may be a loaded die of the five symbols.
    Both change the `edition`, which is the one in the box unless given.

    >>> game = AnimalUponAnimal(animals=["sheep", "snake", Shape.block(4, 1, name="plank")])
    >>> game.start().snapshot()["supplies"]
    [['sheep', 'snake', 'plank'], ['sheep', 'snake', 'plank']]
    """

    id = "animal upon animal"
    title = "Animal Upon Animal"
    turn_limit = 200
    steps_between_checkpoints = 1

    def __init__(
        self,
        rules: str = "standard",
        *,
        players: int | None = None,
        tremor: int | Iterable[int] = 1,
        first: Seat | None = None,
        animals: Iterable[str | Shape] | None = None,
        die: Die | None = None,
        friction: float = FRICTION,
        edition: Edition | None = None,
    ) -> None:
        self.rules = one_of("rules", rules, RULES)
        self.players = _checked_players(rules, players)
        self.tremors = _checked_tremors(tremor, self.players)
        """Each seat's tremor."""
        self.first = None if first is None else whole_number("first", first, 0, self.players - 1)
        if not isinstance(edition, Edition | None):
            raise ValueError(f"edition must be an Edition, such as another game's .edition, not {edition!r}.")
        self.edition = (edition or boxed_edition()).changed(animals, die)
        self.kinds = tuple(shape.name for shape in self.edition.animals)
        """The names of the animals that the players stack; there are four of each."""
        self.shapes = frozen(
            self.edition.shapes,
            "A rule book cannot be changed in place. Make a changed copy with game.replace(animals=[...]).",
        )
        """Each animal's shape by name, the crocodile's too, with its origin at its centre of mass."""
        self.die = self.edition.die
        self.friction = real_number("friction", friction, 0, MOST_FRICTION)

    @property
    def settings(self) -> dict[str, Any]:
        """The arguments that build this rule book again."""
        return {
            "rules": self.rules,
            "players": self.players,
            "tremor": self.tremors[0] if len(set(self.tremors)) == 1 else list(self.tremors),
            "first": self.first,
            "animals": list(self.kinds),
            "die": self.die,
            "friction": self.friction,
            "edition": self.edition,
        }

    def replace(self, **changes: Any) -> Self:
        """The same rule book with some settings changed.

        >>> AnimalUponAnimal(players=3).replace(tremor=2)
        AnimalUponAnimal('standard', players=3, tremor=2)
        """
        settings = self.settings
        for name in changes:
            if name not in settings:
                raise ValueError(f"{self.title} has no setting {name!r}. Use {listed(settings, 'or')}.")
        del settings["animals"], settings["die"]  # The edition holds them, and it may be the change.
        if (changes.get("rules", self.rules) == "solo") != (self.rules == "solo"):
            settings.update(players=None, first=None, tremor=self.tremors[0])
        return type(self)(**{**settings, **changes})

    @property
    def penalty(self) -> int:
        """The most fallen animals that a stacker must take."""
        return {"standard": 2, "expert": 5, "solo": 0}[self.rules]

    @property
    def dice_in_play(self) -> tuple[Die, ...]:
        return (self.die,)

    def start(self) -> StackingState:
        return StackingState(self)

    @property
    def bots(self) -> Mapping[str, Bot]:
        return BOTS

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AnimalUponAnimal) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.rules, self.tremors, self.kinds))

    def __repr__(self) -> str:
        own, box = self.settings, boxed_edition()
        usual = {
            "first": None,
            "animals": [s.name for s in box.animals],
            "die": box.die,
            "friction": FRICTION,
        }
        shown = ["players", "tremor", *(name for name in usual if own[name] != usual[name])]
        return f"AnimalUponAnimal({self.rules!r}, {', '.join(f'{name}={own[name]!r}' for name in shown)})"


def _checked_players(rules: str, players: int | None) -> int:
    if rules != "solo":
        return 2 if players is None else whole_number("players", players, 2, 4)
    if players not in (None, 1):
        raise ValueError(f"The solo game has one player, not {players!r}. Leave players= out.")
    return 1


def _checked_tremors(tremor: int | Iterable[int], players: int) -> tuple[int, ...]:
    # A dict or a set is iterable too, but would not give the seats' numbers in order.
    in_order = isinstance(tremor, Iterable) and not isinstance(tremor, str | Mapping | Set)
    each = list(tremor) if isinstance(tremor, Iterable) and in_order else [tremor] * players
    if len(each) != players:
        raise ValueError(f"tremor must be one number, or one for each of the {players} seats, not {each}.")
    return tuple(whole_number("tremor", steps, 0, MOST_TREMOR) for steps in each)
