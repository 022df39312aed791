"""Which story a scenario tells: its own scenes, a story of the family's, or one from the library."""

from collections.abc import Collection, Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING

from printgen.adventures.story import Story
from printgen.core.findings import Finding, InvalidError, Keys, error, under, warning
from printgen.core.game import AnyRolePlayingGame
from printgen.core.member import Member
from printgen.core.model import RANDOM, find, plain
from printgen.inputs.content import ContentFiles
from printgen.inputs.tree import Map, Tree
from printgen.scenario.model import Scenario, scenario_model

if TYPE_CHECKING:
    from printgen.adventures.fitted import FittedAdventure
    from printgen.adventures.library import Library
    from printgen.adventures.scenes import RatedScene


def names_a_file(typed: str) -> bool:
    return bool(PurePath(typed).suffix)


def story_in(file: Map) -> Tree:
    """A file may be just the story, or a whole scenario that has one."""
    if inner := file.lookup("adventure"):
        story: Tree = inner
        return story
    others = scenario_model().model_fields.keys() - Story.model_fields.keys()
    for key in [key for key in file if find(key, others)]:
        del file[key], file.places[key]
    return file


def tell_story(
    scenario: Scenario,
    seed: int,
    games: Sequence[AnyRolePlayingGame],
    party: Sequence[Member],
    files: ContentFiles,
    faulty: Collection[Keys],
) -> tuple["FittedAdventure | None", list["RatedScene"], list[Finding]]:
    if not (scenario.adventure or scenario.scenes):
        return None, [], []
    from printgen.adventures.fitting import fit_story
    from printgen.adventures.library import Library
    from printgen.adventures.rewards import give_rewards

    library, findings = Library(files), list[Finding]()
    at: Keys = ("adventure",) if scenario.adventure else ()
    if scenario.adventure and scenario.scenes:
        message = "This scenario has an adventure, so its own scenes are not printed."
        findings.append(warning(("scenes",), message, 'Remove "adventure" to play them.'))
    asked = scenario.adventure or Story.model_construct(scenes=scenario.scenes)
    findings += under(at, library.check_drawings(asked))
    if not (asked.scenes or asked.id or asked.world):
        fix = 'Give it "scenes", or name one of those that `printgen adventures` lists.'
        return None, [], [*findings, error(at, "This adventure has no scenes.", fix)]
    try:
        story = _chosen(asked, library, seed)
    except InvalidError as unknown:
        key = "world" if asked.world and not find(asked.world, library.worlds) else "id"
        return None, [], [*findings, error((*at, key), unknown.message, unknown.fix)]
    adventure, rated, found = fit_story(story, games, party, files, faulty)
    if any(scene.reward for scene in story.scenes):
        adventure, unknown_cards = give_rewards(adventure, story, scenario.decks, files.words("decks"))
        found += unknown_cards
    return adventure, rated, [*findings, *under(at, found)]


def _chosen(asked: Story, library: "Library", seed: int) -> Story:
    """Whatever else is typed beside an id or a world, such as a title, changes the library's story."""
    is_any_world = not asked.world or plain(asked.world) == RANDOM
    world = None if is_any_world else library.world_id(asked.world or "")
    if asked.scenes:
        return asked
    named = asked.id if asked.id and plain(asked.id) != RANDOM else None
    story = library.story(named or world or RANDOM, seed)
    changed = asked.model_fields_set - {"id", "world", "scenes"}
    return story.model_copy(update={key: getattr(asked, key) for key in changed})
