"""Which story a scenario tells: its own scenes, a family's story, or one from the library."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import TYPE_CHECKING

from printgen.adventures.story import Story
from printgen.core.findings import Finding, InvalidError, Keys, error, under, warning
from printgen.core.game import AnyRolePlayingGame
from printgen.core.member import Member
from printgen.core.memory import Memory
from printgen.core.model import RANDOM, find, plain
from printgen.core.problems import Code
from printgen.inputs.content import ContentFiles
from printgen.inputs.tree import Map, Tree
from printgen.scenario.model import Scenario, scenario_model

if TYPE_CHECKING:
    from printgen.adventures.fitted import FittedAdventure
    from printgen.adventures.library import Library
    from printgen.adventures.scenes import RatedScene


def names_a_file(typed: str) -> bool:
    """Whether what is typed under `adventure` is a file's name."""
    return bool(PurePath(typed).suffix)


def story_in(file: Map) -> Tree:
    """The story in a file, which may be just that or a whole scenario."""
    if inner := file.lookup("adventure"):
        story: Tree = inner
        return story
    others = scenario_model().model_fields.keys() - Story.model_fields.keys()
    for key in [key for key in file if find(key, others)]:
        del file[key], file.places[key]
    return file


def as_scenario(file: Map) -> Map:
    """A file that is just a story becomes a scenario that tells it. Any other stays as it is."""
    of_scenario, of_story = scenario_model().model_fields.keys(), Story.model_fields.keys()
    has_story_key = any(find(key, of_story - of_scenario) for key in file)
    has_scenario_key = any(find(key, of_scenario - of_story) for key in file)
    if has_scenario_key or not has_story_key or file.lookup("scenes") is None:
        return file
    scenario = Map(file.place)
    scenario.put("adventure", file, file.place)
    return scenario


def tell_story(
    scenario: Scenario,
    seed: int,
    games: Sequence[AnyRolePlayingGame],
    party: Sequence[Member],
    files: ContentFiles,
    faulty: Collection[Keys],
    memory: Memory,
) -> tuple["FittedAdventure | None", list["RatedScene"], list[Finding]]:
    """The scenario's story as it is fitted to the party, its scenes for a look, and its faults."""
    if not scenario.has_story:
        return None, [], []
    from printgen.adventures.fitting import Occasion, fit_story
    from printgen.adventures.library import Library
    from printgen.adventures.placeholders import check_placeholders
    from printgen.adventures.rewards import give_rewards

    library, findings = Library(files), list[Finding]()
    try:
        season = library.world_id(scenario.season) if scenario.season else None
    except InvalidError as unknown:
        return None, [], [unknown.finding(("season",))]
    at: Keys = ("adventure",) if scenario.adventure else ()
    if scenario.adventure and scenario.scenes:
        message = "This scenario has an adventure, so its own scenes are not printed."
        fix = 'Remove "adventure" to play them.'
        findings.append(warning(("scenes",), message, fix, Code("scenes_unused")))
    asked = _asked_for(scenario, library, memory)
    findings += under(at, library.check_drawings(asked))
    findings += under(at, check_placeholders(asked))
    if not (asked.scenes or asked.id or asked.world):
        fix = 'Give it "scenes", or name one of those that `printgen adventures` lists.'
        code = Code("no_scenes")
        return None, [], [*findings, error(at, "This adventure has no scenes.", fix, code)]
    try:
        story, was_rolled = _chosen(asked, library, seed)
    except InvalidError as unknown:
        key = "world" if asked.world and not find(asked.world, library.worlds) else "id"
        return None, [], [*findings, unknown.finding((*at, key))]
    occasion = Occasion(scenario.level, season, memory)
    adventure, rated, found = fit_story(story, games, party, files, faulty, occasion)
    if any(scene.reward for scene in story.scenes):
        words = files.words("decks")
        adventure, unknown_cards = give_rewards(adventure, story, scenario.decks, words)
        found += unknown_cards
    return replace(adventure, was_rolled=was_rolled), rated, [*findings, *under(at, found)]


def _asked_for(scenario: Scenario, library: "Library", memory: Memory) -> Story:
    """The story that is typed, or else the next of the season."""
    from printgen.adventures.seasons import next_story

    if scenario.adventure:
        return scenario.adventure
    if scenario.scenes:
        return Story.model_construct(scenes=scenario.scenes)
    return Story(id=next_story(library, memory, scenario.season).id)


def _chosen(asked: Story, library: "Library", seed: int) -> tuple[Story, bool]:
    """The whole story, and whether the seed chose it.

    Keys typed beside an id change the library's.
    """
    is_any_world = not asked.world or plain(asked.world) == RANDOM
    world = None if is_any_world else library.world_id(asked.world or "")
    if asked.scenes:
        return asked, False
    named = asked.id if asked.id and plain(asked.id) != RANDOM else None
    wanted = named or world or RANDOM
    typed_keys = asked.model_fields_set - {"id", "world", "scenes"}
    changed = {key: getattr(asked, key) for key in typed_keys}
    return library.story(wanted, seed).model_copy(update=changed), library.is_left_to_chance(wanted)
