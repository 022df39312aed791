"""Fills the heroes' names into a story's words."""

from collections.abc import Sequence
from dataclasses import dataclass

from printgen.adventures.words import FittingWords
from printgen.core.game import ContentReader
from printgen.inputs.content import fill

_MOST_NAMES = 6  # to read out in one breath


@dataclass(frozen=True)
class Naming:
    """The names of tonight's heroes."""

    names: Sequence[str]
    words: FittingWords
    files: ContentReader

    def called(self, names: Sequence[str]) -> str:
        """What {heroes} stands for, when it is these who are spoken to."""
        if len(names) > _MOST_NAMES:
            return self.words.everybody
        return self.files.listed(names or [self.words.nobody])

    def __call__(self, text: str, hero: str | None = None, **more: str) -> str:
        """The text with {heroes}, {hero} and any other placeholders filled in."""
        if "{" not in text:
            return text
        anybody = self.names[-1] if self.names else self.words.nobody
        values = {"heroes": self.called(self.names), "hero": hero or anybody}
        return fill(text, **(values | more))
