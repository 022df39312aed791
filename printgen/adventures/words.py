"""The wording that fitting adds to a story, and the words that tell what a talent is for."""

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
    ask_how: Text
    ask_how_both: Text
    head_start: Text
    setback: Text
    second_try: Text
    enough: dict[str, Text]
    best_of: Text
    again: Text
    tokens: Text
    ending: Text
    back_in_time: Text
    needs: dict[Need, _NeedWords]
    topics: dict[Topic, Names]

    def subjects(self, name: str) -> frozenset[Subject]:
        """The needs and topics that a skill, power or trait of this name is good for."""
        words = re.findall(r"\w+", name.casefold())
        starts: dict[Subject, Names] = {need: one.words for need, one in self.needs.items()}
        found = set()
        for subject, known in (*starts.items(), *self.topics.items()):
            beginnings = tuple(start.casefold() for start in known)
            if any(word.startswith(beginnings) for word in words):
                found.add(subject)
        return frozenset(found)
