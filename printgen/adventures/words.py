"""The wording that fitting adds to a story, and the words by which it tells what a talent is good for."""

import re

from printgen.core.fitting import Need, Topic
from printgen.core.glossary import Renamable
from printgen.core.model import Model, Names, Text

Subject = Need | Topic


class _NeedWords(Model):
    words: Names
    near: tuple[Subject, ...]


class FittingWords(Renamable):
    """The shape of `templates/content/fitting.yaml`."""

    names: Text
    everybody: Text
    nobody: Text
    variant: Text
    ask_one: Text
    ask_two: Text
    together: Text
    needs: dict[Need, _NeedWords]
    topics: dict[Topic, Names]

    def subjects(self, name: str) -> frozenset[Subject]:
        words = re.findall(r"\w+", name.casefold())
        starts: list[tuple[Subject, Names]] = [(need, one.words) for need, one in self.needs.items()]
        return frozenset(
            subject
            for subject, known in (*starts, *self.topics.items())
            if any(word.startswith(start.casefold()) for word in words for start in known)
        )
