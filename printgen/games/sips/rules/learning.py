"""New skills, which keep a hero growing however the marks fall. A point buys one."""

from printgen.core.growth import Growth, Improvement
from printgen.core.model import find
from printgen.games.sips.rules.character import SipsCharacter
from printgen.games.sips.rules.game import Sips
from printgen.games.sips.rules.growth import skills_learned, with_new_skill


class SipsGrowth(Growth[Sips, SipsCharacter]):
    """The game gives new skills evenly to all, and this is our pace for that."""

    def spent(self, character: SipsCharacter) -> int:
        return skills_learned(character)

    def ideas(self, character: SipsCharacter) -> list[Improvement]:
        held = self.game.printed(character).ranks
        suggested = self.game.content.skills.suggested
        return [self._new(name) for name in suggested if not find(name, held)]

    def step(self, character: SipsCharacter, typed: str) -> Improvement:
        step = self._new(self.game.content.skills.names.printed(typed))
        self.after(character, step)  # which refuses a skill that they have
        return step

    def after(self, character: SipsCharacter, step: Improvement) -> SipsCharacter:
        as_typed = self.game.content.skills.names.as_typed(character.ranks)
        return with_new_skill(character, as_typed(step.name))

    def _new(self, name: str) -> Improvement:
        return Improvement(name, "+1", self.game.content.skills.icon_for(name))
