"""Lesson 1: chance and the long run."""

from fractions import Fraction

from wildodds.experiments.menu import question
from wildodds.lessons.exercises import (
    AmountExercise,
    ChanceExercise,
    ChoiceExercise,
    Exercise,
    LessonPlan,
    PlayRecord,
    Prediction,
)
from wildodds.probability.devices import dice

PEOPLE = 600
RARE_LUCK = Fraction(3, 10)


def lucky(tries: int, chance: Fraction) -> float:
    """The chance of succeeding in at least 3 of every 10 tries."""
    successes = dice(tries, {1: chance, 0: 1 - chance}).total
    return float(successes.chance(lambda count: count >= RARE_LUCK * tries))


def exercises() -> list[Exercise]:
    """One roll, many rolls, the free rolls, and the roll after a streak."""
    one_roll = question("polar_bear").exact
    whole_turn = question("polar_bear", free_rolls=True).exact
    one_then_four = dice(2)[1, 4]
    after_streak = question("streak", streak=5).exact
    tries = {"Ana": 10, "Ben": 100}
    return [
        ChanceExercise(
            "The polar bear is 5 squares away. What is the chance of landing on it with one roll?",
            one_roll,
            working="One face out of six equally likely faces gets you there.",
            hint="How many faces of the die land you on the bear? How many faces are there?",
            slips={
                1 - one_roll: "5 is the number on the face. How many faces show a 5?",
                Fraction(1, 2): "You catch it or you miss it, but those are not equally likely. Count faces.",
                Fraction(1, 5): "That compares good faces with bad ones. Compare them with all the faces.",
            },
        ),
        AmountExercise(
            f"{PEOPLE} people each roll once. About how many land on the polar bear?",
            PEOPLE * one_roll,
            working=f"That is {one_roll} of {PEOPLE}. Expect a number near it, but seldom exactly that.",
            hint=f"Use your answer to exercise 1. What is that share of {PEOPLE}?",
            slips={
                PEOPLE * (1 - one_roll): "That is how many miss.",
                PEOPLE / 5: "The bear is 5 squares away, but how many faces has the die?",
            },
        ),
        ChoiceExercise(
            "Ana tries 10 times and Ben 100 times. Who is more likely to catch the bear in at least 30% "
            "of their tries?",
            {
                "Ana": "Which runs strayed further from the true chance: the short or the long?",
                "Ben": "Ben will catch more bears, but the question is about his share of the tries.",
                "Equally likely": "They use the same die. But do short and long runs stray equally far?",
            },
            max(tries, key=lambda name: lucky(tries[name], one_roll)),
            working=f"Short runs stray further. Ana's chance is {lucky(tries['Ana'], one_roll):.0%}, "
            f"and Ben's only {lucky(tries['Ben'], one_roll):.2%}.",
        ),
        ChanceExercise(
            "A 1 lands you on a harbour, so you roll again. What is the chance of a 1 and then a 4?",
            one_then_four,
            working="A sixth of the players roll a 1, and a sixth of those roll a 4: "
            f"{one_roll} of {one_roll}.",
            hint="Imagine 36 players. How many roll a 1? How many of those then roll a 4?",
            slips={
                2 * one_roll: "You added. Needing both rolls is harder than needing one, "
                "so the chance shrinks.",
                one_roll / 2: "The second roll has six faces too. Take a sixth of a sixth.",
                one_roll: "That is the chance of the 1 alone. You need the 4 as well.",
            },
        ),
        ChanceExercise(
            "Challenge: squares 1 and 2 both give a free roll. List every way to reach square 5 in one "
            "turn, and add up their chances.",
            whole_turn,
            working=f"The ways are 5; 1 then 4; 2 then 3; and 1, 1, 3. Their chances add up as {one_roll} + "
            f"{one_then_four} + {one_then_four} + {dice(3)[1, 1, 3]}.",
            hint="There are four ways. One takes a single roll, two take two rolls, and one takes three.",
            slips={
                one_roll + 2 * one_then_four: "One way is missing. What if you roll a 1, and then another 1?",
                4 * one_roll: "There are four ways, but those that need more rolls are less likely.",
            },
        ),
        ChanceExercise(
            "You have rolled five times without a 6. What is the chance of a 6 on the next roll?",
            after_streak,
            working="The die has no memory. It has the same six faces as before.",
            hint="Is a 6 really due? Look at the die: has anything about it changed?",
            slips={
                (1 - after_streak) ** 5 * after_streak: "That is the chance of all six rolls, before you "
                "start. The first five have already happened."
            },
        ),
    ]


PLAN = LessonPlan(
    "1-long-run",
    "Who catches the polar bear?",
    [
        Prediction("The polar bear is 5 squares away. 30 people each roll one die. How many land on it?"),
        Prediction(
            "Five people try 10 times each. Five others try 1,000 times each. Each works out the percentage "
            "of their tries that caught the bear. Which five will agree better?",
            ["Those with 10 tries", "Those with 1,000 tries", "No difference"],
        ),
        Prediction(
            "Squares 1 and 2 give a free extra roll. What does that do to your chance of catching the bear "
            "in your first turn?",
            ["It goes down", "It stays the same", "It goes up a bit", "It doubles"],
        ),
        Prediction(
            "You have rolled five times without a 6. On the next roll, a 6 is...",
            ["less likely than usual", "as likely as usual", "more likely than usual"],
        ),
    ],
    PlayRecord(
        "Roll a real die 30 times, in three sets of 10. A 5 catches the bear.",
        ["Set", "Your rolls", "Bears", "Share of the rolls"],
        ["First 10", "Second 10", "Third 10", "All 30"],
    ),
    exercises,
    "Sam caught no bears in 10 tries, and says that the die is broken. What would you tell Sam?",
)
