"""Stands in for the class's page in a browser."""

import base64

import wildodds as wo
from tests.views.page import Page


class ClassPage(Page):
    """`kept` is the copy that the browser has from before."""

    def __init__(self, *question, kept="", **settings):
        super().__init__(wo.class_data(*question, **settings))
        self.study("restore", text=kept)

    @property
    def names(self):
        return [learner["name"] for learner in self.shown["learners"]]

    @property
    def notices(self):
        return [notice["text"] for notice in self.shown["notices"]]

    @property
    def basis(self):
        return self.shown["estimate"]["basis"]

    def upload(self, *files):
        encoded = [
            {
                "name": name,
                "data": base64.b64encode(data.encode() if isinstance(data, str) else data).decode(),
            }
            for name, data in files
        ]
        self.study("files", files=encoded)

    def tally(self, learner, trials="", results="", **counts):
        """What the form says to it. A counter for a number is given as `_7="2"`."""
        counts = {outcome.lstrip("_"): text for outcome, text in counts.items()}
        form = {"learner": learner, "counts": counts, "trials": trials, "results": results}
        [said] = self.study("tally", form=form, revision=self.shown["revision"]).values()
        return said

    def remedy(self, label):
        """Press this button in the one notice that has it."""
        [message] = [
            each for notice in self.shown["notices"] for own, each in notice["remedies"] if own == label
        ]
        self.post(message)

    def remove(self, name):
        self.send("remove", id=self.shown["learners"][self.names.index(name)]["id"])

    def check(self, file, *roles, **correction):
        """How a sheet is read, once its columns are said to hold these."""
        [hand_in] = [each["id"] for each in self.shown["files"] if each["name"] == file]
        options = self.study("check", id=hand_in)["options"]
        return self.study("check", id=hand_in, roles=[*map(options.index, roles)] or None, **correction)
