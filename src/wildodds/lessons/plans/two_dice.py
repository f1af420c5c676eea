"""Lesson 2: one die or two."""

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

THROWS = 180


def exercises() -> list[Exercise]:
    """Counting in the grid of two dice."""
    two = dice(2)
    totals = two.total
    unordered = two.map(lambda roll: tuple(sorted(roll)))
    bear = {"One die": question("polar_bear").exact, "Two dice": question("polar_bear", dice=2).exact}
    equal_totals = "There are 11 totals, but they are not equally likely. Count squares of the grid instead."
    one_way_round = "The dice are different objects, so 1 and 6 is not the same square as 6 and 1."
    return [
        ChanceExercise(
            "You roll two dice. What is the chance that the total is 7?",
            totals[7],
            working=f"{totals[7] * len(two)} of the {len(two)} squares of the grid show a 7.",
            hint="How many squares of the grid show a 7? How many squares are there?",
            slips={
                Fraction(1, len(totals)): equal_totals,
                Fraction(3, len(unordered)): one_way_round,
                Fraction(3, len(two)): one_way_round,
            },
        ),
        ChoiceExercise(
            "The polar bear is 5 squares away. Which gives the better chance of landing on it in one roll?",
            {
                "One die": "Count the squares of the grid that show a 5.",
                "Two dice": f"Two dice have more ways to make 5, but out of {len(two)}. "
                "Compare the fractions.",
                "No difference": "Write both chances as fractions out of 36.",
            },
            max(bear, key=bear.__getitem__),
            working=f"One die gives {bear['One die']}. Two dice give {totals[5] * len(two)} squares out of "
            f"{len(two)}, which is {bear['Two dice']}.",
        ),
        ChanceExercise(
            "What is the chance that one die shows a 5 and the other a 6?",
            unordered[5, 6],
            working="Two squares: 5 then 6, and 6 then 5. A double 6 has only one.",
            hint="Find every square of the grid that has a 5 and a 6.",
            slips={
                two[5, 6]: "Imagine one die red and one blue. Which of them shows the 5?",
                Fraction(1, len(unordered)): "There are 21 different pairs, but they are not equally likely.",
            },
        ),
        AmountExercise(
            f"A class rolls two dice {THROWS} times. About how many totals of 10 or more should it expect?",
            THROWS * totals.chance(range(10, 13)),
            working=f"{totals.chance(range(10, 13)) * len(two)} of the {len(two)} squares show 10, 11 or 12. "
            f"Take that share of {THROWS}.",
            hint=f"Count the squares that show 10, 11 or 12. Then take that share of {THROWS}.",
            slips={
                THROWS * totals[10]: "That is three squares' worth. Count all the 10s, 11s and 12s.",
                THROWS * Fraction(3, len(totals)): equal_totals,
            },
        ),
        ChanceExercise(
            "Challenge: what is the chance that at least one of the two dice shows a 6?",
            two.chance(lambda roll: 6 in roll),
            working="A row of 6 squares and a column of 6 squares share a corner: 6 + 6 - 1.",
            hint="Shade every square in which either die shows a 6, and count them.",
            slips={
                two.count(6).mean: "You have counted one square twice. Which?",
                two.count(6)[1]: "Two 6s count as at least one.",
            },
        ),
    ]


PLAN = LessonPlan(
    "2-one-die-or-two",
    "One die or two?",
    [
        Prediction(
            "You roll two dice and add them, many times. Which total will come most often?",
            ["2", "5", "7", "12", "All about the same"],
        ),
        Prediction(
            "Which comes more often with two dice?", ["A 5 and a 6", "Two 6s", "They are equally likely"]
        ),
        Prediction(
            "In Wild Life you must stop at every zoo. With two dice instead of one, a lap takes...",
            ["less than half as many turns", "half as many", "more than half as many"],
        ),
    ],
    PlayRecord(
        "Roll two real dice 36 times, and tally the totals.",
        ["Total", *map(str, range(2, 13))],
        ["Tally", "Count", "Ways to make it"],
    ),
    exercises,
    "With two dice, how far ahead would you like your favourite animal to be? Why?",
)
