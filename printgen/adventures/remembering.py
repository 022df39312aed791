"""What a story makes of the weeks before it: greetings, keepsakes, and a night to put right."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath

from printgen.adventures.library import Library
from printgen.adventures.naming import Naming
from printgen.adventures.story import Scene
from printgen.core.fitting import Need
from printgen.core.memory import Memory, PastNight
from printgen.core.model import find, plain

_RECALL = "{recall}"
_OPENING = re.compile(r"^[“„«]\s?")
_CLOSING = re.compile(r"(?<=[!?…])»\.$|\s?[”“»](?=\.?$)")  # Spanish puts its full stop outside


def _run_together(first: str, second: str, between: str = " ") -> str:
    """Two lines as one. Where two quotations meet, one friend speaks on, and the marks go."""
    if _CLOSING.search(first) and _OPENING.search(second):
        return f"{_CLOSING.sub('', first)} {_OPENING.sub('', second)}"
    return between.join(filter(None, (first, second)))


class Past:
    """The earlier nights, as tonight's heroes know them."""

    def __init__(self, memory: Memory, library: Library, naming: Naming) -> None:
        self._library, self._naming = library, naming
        self.nights = [night for night in memory.nights if night.adventure is not None]
        theirs = filter(self._who_was_there, self.nights)
        self._latest = {self._key(night.adventure or ""): night for night in theirs}

    def _key(self, story: str) -> str:
        """One spelling for a story's id, its released id, its file and its title."""
        is_file = PurePath(story).suffix.lower() in (".yaml", ".yml")
        return plain(PurePath(story).stem if is_file else self._library.known_id(story) or story)

    def _who_was_there(self, night: PastNight) -> list[str]:
        names = self._naming.names
        return [name for name in names if name in night.heroes or not night.heroes]

    def night_of(self, story: str) -> PastNight | None:
        """The last time that any of tonight's heroes played a story."""
        return self._latest.get(self._key(story))

    def has_played(self, stories: Sequence[str]) -> bool:
        """Whether they have played any of these."""
        return any(map(self.night_of, stories))

    def read_of(self, scene: Scene, hero: str | None) -> str:
        """A scene's words, with its greeting if the heroes have earned one.

        Their names are read out once: if the greeting has them all, the scene says "Heroes".
        """
        greeting, read = self._greeting(scene, hero), scene.read
        before, place, after = read.partition(_RECALL)
        if not place:
            before, after = "", read
        names = self._naming.names
        is_named_already = len(names) > 1 and self._naming.called(names) in greeting
        called = {"heroes": self._naming.words.everybody} if is_named_already else {}
        before, after = (self._naming(part, hero, **called).strip() for part in (before, after))
        if not greeting:
            return _run_together(before, after)
        if not place:  # the scene may open with another speaker
            return f"{greeting}\n{after}".strip()
        return _run_together(_run_together(before, greeting, "\n"), after, "\n")

    def _greeting(self, scene: Scene, hero: str | None) -> str:
        recall = scene.recall
        night = self.night_of(recall.of) if recall else None
        if not recall or not night:
            return ""
        ending = find(night.ending or "", recall.after)
        said = _run_together(recall.read, recall.after[ending] if ending else "")
        naming = replace(self._naming, names=self._who_was_there(night))
        return naming(said, hero if hero in naming.names else None)

    def moments_in(self, scene: Scene, hero: str | None) -> tuple[str, ...]:
        """The words for each keepsake that the heroes have, and the scene has a use for."""
        theirs = [moment for moment in scene.moments if self.night_of(moment.of)]
        return tuple(self._naming(moment.read, hero) for moment in theirs)

    def keepsakes_for(self, need: Need, world: str | None) -> Iterator[str]:
        """The names of the heroes' keepsakes from a world that give a second try at a need."""
        known = find(world or "", self._library.worlds)
        for story in self._library.stories_of(known) if known else ():
            reward = self._library.story(story).reward if self.night_of(story) else None
            if reward and reward.helps == need:
                yield reward.keepsake or reward.name

    @property
    def unfinished(self) -> PastNight | None:
        """The last night, if it was lost, or may have been since nobody recorded its ending."""
        last = self.nights[-1] if self.nights else None
        if last and last.mending and last.ending in (None, last.mending.ending):
            return last
        return None
