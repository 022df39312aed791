"""Reports each text that is too long for its piece at the line where it was typed.

The same words typed somewhere else are never blamed for it.
"""

from collections.abc import Iterator, Sequence

from printgen.core.findings import Keys, error, shortened
from printgen.core.problems import Code, Problem
from printgen.graphics.artist import Misfit
from printgen.inputs.content import Filled
from printgen.inputs.tree import Map, follow, locate
from printgen.inputs.typed_text import TypedText
from printgen.scenario.game_night import GameNight

_FIX = "Shorten it, or for a card choose a larger card_size."


def explain_misfits(night: GameNight, misfits: Sequence[Misfit]) -> Iterator[Problem]:
    """An error for each text that did not fit."""
    for misfit in misfits:
        tree, at = _place(night, misfit)
        text = shortened(misfit.text)
        message = f'"{text}" is too long for {misfit.where}, even in the smallest readable type.'
        yield locate(tree, error(at, message, _FIX, Code("no_fit", text=text)))


def _place(night: GameNight, misfit: Misfit) -> tuple[Map, Keys]:
    """Where its piece says that it was typed, or else where the longest part of it was."""
    if misfit.at and _is_typed(night.tree, misfit.at):
        return night.tree, misfit.at
    changes = night.content_files.changes
    for part in sorted(_typed_parts(misfit.text), key=len, reverse=True):
        if not part.is_wording:
            return night.tree, part.at
        if changes and _is_typed(changes, part.at):
            return changes, part.at
    return night.tree, misfit.at


def _typed_parts(text: str) -> Iterator[TypedText]:
    if isinstance(text, TypedText):
        yield text
    elif isinstance(text, Filled):
        for part in text.parts:
            yield from _typed_parts(part)


def _is_typed(tree: Map, at: Keys) -> bool:
    return len(follow(tree, at)) == len(at)
