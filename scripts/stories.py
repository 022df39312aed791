"""Holds the bundled stories to the library's rules. Give it ids of stories or worlds."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from typing import get_args

from printgen.adventures.library import Library, Season
from printgen.adventures.routes import find_exits, routes_through
from printgen.adventures.story import Scene, Story, StoryTask
from printgen.core.fitting import BUMPS, FEELINGS, Topic
from printgen.core.problems import InputError
from printgen.graphics.art import read_art
from printgen.graphics.icons import find_emoji
from printgen.inputs.bundled import bundled
from printgen.inputs.content import ContentFiles, bundled_tree
from printgen.inputs.languages.lines import PLACEHOLDER, Line, lines_in

FILES = ContentFiles()
LIBRARY = Library(FILES)
NIGHTS = 7
MOST_WORDS, MOST_WORDS_IN_A_FINALE = 975, 1150
FAMILIES = {
    "feet": {"running", "sneaking"},
    "body": {"strength"},
    "heart": {"bravery", "patience"},
    "hands": {"making", "throwing", "steering"},
    "smile": {"kindness", "performing", "thinking", "noticing"},
}
"""The needs that one attribute of a hero meets."""
WORD_LIMITS = {
    r"scenes\.\d+\.read": 55,
    r".*\.(success|fail)": 22,
    r".*\.wow": 12,
    r"endings\.\d+\.read": 45,
    r"reward\.text": 12,
    r".*\.(press|hold)\.name": 4,
    r"read": 60,
    r"nights\.\d+\.read": 32,
}
LETTER_LIMITS = {
    r"scenes\.\d+\.name": 22,
    r"scenes\.\d+\.tasks\.\d+\.name": 45,
    r"endings\.\d+\.name|reward\.keepsake": 24,
    r"tokens\.name": 20,
}

Rules = Iterator[tuple[object, str]]
"""Each rule's outcome, which is true if it is kept, and what to say if it isn't."""


def written(name: str) -> Story | None:
    if not bundled("templates", "adventures", "library", f"{name}.yaml").is_file():
        return None
    return FILES.model(f"adventures/library/{name}", Story)


def lines_of(file: str) -> list[Line]:
    return list(lines_in(f"adventures/{file}", bundled_tree(f"adventures/{file}")))


def word_count(name: str) -> int:
    return sum(len(line.english.split()) for line in lines_of(f"library/{name}"))


def families(*needs: str) -> set[str]:
    return {family for family, members in FAMILIES.items() if members.intersection(needs)}


def tasks_in(*scenes: Scene) -> list[StoryTask]:
    return [task for scene in scenes for task in scene.tasks]


def is_drawn(kind: str, name: str | None) -> bool:
    path = bundled("templates", "art", kind, f"{name}.svg")
    return path.is_file() and bool(read_art(path, "blue").items)


def story_faults(name: str) -> list[str]:
    """The rules that a story breaks."""
    story = written(name)
    if not story:
        return ["it has no file"]
    exits, errors = find_exits(story)
    routes = routes_through(exits)
    if errors or len(routes) != 2:
        return [one.message for one in errors] or ["it needs one fork, and so two routes"]
    common = [story.scenes[index] for index in routes[0] if index in routes[1]]
    branches = [scene for scene in story.scenes if scene not in common]
    most = MOST_WORDS_IN_A_FINALE if name.endswith("finale") else MOST_WORDS
    rules = [
        (word_count(name) <= most, f"it has {word_count(name)} words, and may have {most}"),
        *_shape(story, common, branches),
        *_tasks(story),
        *_extras(story, common, branches),
        *_endings(story),
        *_pictures(story),
        *_lengths(f"library/{name}"),
        *_memories(name, story),
    ]
    return [words for is_kept, words in rules if not is_kept]


def _shape(story: Story, common: list[Scene], branches: list[Scene]) -> Rules:
    choices = [scene for scene in story.scenes if scene.choice]
    sides = tasks_in(*choices)
    certain = [task for task in tasks_in(*common) if task not in sides]
    yield len(story.scenes) in (6, 7), "it needs 6 or 7 scenes"
    yield 20 <= (story.minutes or 0) <= 30, "minutes must be 20 to 30"
    yield story.title and story.summary, "it needs a title and a summary"
    yield story.world in LIBRARY.worlds, "it needs a world"
    yield len(choices) == 1 and len(sides) == 2, "it needs one choice, of two tasks"
    yield choices[0] in story.scenes[1:3], "the choice must be the second or third scene"
    yield [len(one.tasks) for one in branches] == [1, 1], "it needs two branches, of one task each"
    fork = story.scenes.index(choices[0])
    yield list(story.scenes[fork + 1 : fork + 3]) == branches, "the branches must follow the choice"
    yield len(certain) == 4, "it needs four tasks that no choice can skip"
    for_all = [task for task in tasks_in(*story.scenes) if task.together]
    is_certain = len(for_all) == 1 and for_all[0] in certain
    yield is_certain and for_all[0].alone, "one unskippable task needs `together` and `alone`"
    for pair in (sides, tasks_in(*branches)):
        shared = set(FAMILIES).intersection(*(families(*task.needs) for task in pair))
        yield shared, f"{[task.id for task in pair]} must share a family of needs"
    for side, branch in zip(sides, branches, strict=False):
        needs = [need for task in (*certain, side, *branch.tasks) for need in task.needs]
        missing = set(FAMILIES) - families(*needs)
        yield not missing, f"the route through {branch.id} has no need of {sorted(missing)}"
    yield any(task.late for task in certain), "an unskippable task needs `late`"
    yield any(task.heroic for task in certain), "an unskippable task needs `heroic`"


def _tasks(story: Story) -> Rules:
    tasks = tasks_in(*story.scenes)
    for task in tasks:
        yield task.id and task.success and task.fail, f"{task.name} needs id, success and fail"
        yield len(families(*task.needs)) == len(task.needs) == 2, f"{task.id}: two families of need"
    risky = tasks_in(*story.scenes[:-1])
    for task in risky:
        yield task.consequence in (*BUMPS, *FEELINGS), f"{task.id} needs one of the 16 Consequences"
    yield len({task.consequence for task in risky}) == len(risky), "a Consequence comes twice"
    for task in story.scenes[-1].tasks:
        yield not task.consequence, f"{task.id} comes too late for a Consequence to be mended"
    yield sum(bool(task.wow) for task in tasks) >= 3, "three tasks need `wow`"
    for scene in story.scenes:
        yield scene.id and scene.read, f"{scene.name} needs an id and words to read"
        yield scene.aim or not scene.tasks, f"{scene.id} needs an aim"
    yield "{heroes}" in story.scenes[0].read, "the first scene must name the {heroes}"


def _extras(story: Story, common: list[Scene], branches: list[Scene]) -> Rules:
    clues = [index for index, scene in enumerate(story.scenes) if scene.clue]
    puzzles = [index for index, scene in enumerate(story.scenes) if scene.puzzle]
    yield len(puzzles) == 1 and clues and clues[-1] < puzzles[0], "it needs a clue, then one puzzle"
    for scene in branches:
        extras = (scene.clue, scene.puzzle, scene.showdown, scene.recall, scene.moments)
        yield not any(extras), f"{scene.id} is a branch, so it may only have words and a task"
    showdowns = [scene.showdown for scene in common if scene.showdown]
    yield len(showdowns) == 1, "it needs one showdown"
    for one in showdowns:
        words = (one.read, one.win, one.lose, one.moves.push, one.moves.trick, one.moves.guard)
        yield all(words), "the showdown needs read, win, lose and three moves"
        yield one.opponent in LIBRARY.cast, f"the opponent {one.opponent} is not in the cast"
        yield len(families(one.press.needs, one.hold.needs)) == 2, "press and hold: two families"
    for puzzle in filter(None, (scene.puzzle for scene in common)):
        yield puzzle.right and puzzle.wrong, "the puzzle needs right and wrong"


def _endings(story: Story) -> Rules:
    kinds = [ending.lost for ending in story.endings]
    yield kinds == [False, False, True], "it needs two kind endings, and then a lost one"
    yield not story.ending, "`endings` take the place of `ending`"
    ids = [*(scene.id for scene in story.scenes), *(ending.id for ending in story.endings)]
    yield len(set(ids)) == len(ids), "scenes and endings need ids of their own"
    for ending in story.endings:
        yield ending.name and ending.read, f"{ending.id} needs a name and words"
        yield ending.at_least is None, f"{ending.id}: leave at_least to the fitting"
        mend = ending.put_right
        is_whole = mend and mend.read and mend.success and mend.fail
        yield is_whole or not ending.lost, f"{ending.id} needs a whole put_right"
    yield story.tokens and story.tokens.read, "it needs tokens, with words to read"
    reward = story.reward
    yield reward and reward.keepsake and reward.helps, "the reward needs keepsake and helps"


def _pictures(story: Story) -> Rules:
    places = [scene.place for scene in story.scenes]
    cast = {key for scene in story.scenes for key in scene.cast}
    yield len(set(places)) == len(places), "a place comes twice"
    yield len(cast) <= 5, "at most five of the cast"
    yield all(len(scene.cast) <= 2 for scene in story.scenes), "at most two of the cast in a scene"
    for place in places:
        yield place in LIBRARY.places and is_drawn("places", place), f"{place}: list it and draw it"
    for key in cast:
        yield key in LIBRARY.cast and is_drawn("cast", key), f"{key}: list it and draw it"
    for icon in (one.icon for one in (story, story.tokens, story.reward) if one):
        yield find_emoji(icon), f"the font has no {icon}"
    if story.reward and story.reward.drawing:
        yield is_drawn("cast", story.reward.drawing), f"draw {story.reward.drawing}"


def _lengths(file: str) -> Rules:
    for line in lines_of(file):
        for pattern, most in WORD_LIMITS.items():
            if re.fullmatch(pattern, line.way):
                yield len(line.english.split()) <= most, f"{line.way} has over {most} words"
        for pattern, most in LETTER_LIMITS.items():
            if re.fullmatch(pattern, line.way):
                yield len(line.english) <= most, f"{line.way} has over {most} letters"
        unknown = set(PLACEHOLDER.findall(line.english)) - {"hero", "heroes", "recall"}
        yield not unknown, f"nothing fills in {unknown} in {line.way}"


def _memories(name: str, story: Story) -> Rules:
    season = LIBRARY.seasons.get(story.world or "")
    order = [night.story for night in season.nights] if season else []
    yield name in order, "its world's season must list it"
    earlier = order[: order.index(name)] if name in order else []
    recalls = [scene.recall for scene in story.scenes if scene.recall]
    moments = [moment.of for scene in story.scenes for moment in scene.moments]
    for scene in story.scenes:
        has_place = "{recall}" in scene.read
        yield has_place == bool(scene.recall), f"{scene.id}: {{recall}} and recall go together"
    for recall in recalls:
        yield recall.of in earlier, f"{recall.of} is not an earlier night"
        yield "{heroes}" in recall.read, "a recall greets the {heroes}"
        if recalled := written(recall.of):
            ids = {ending.id for ending in recalled.endings if not ending.lost}
            yield set(recall.after) == ids, f"the recall of {recall.of} needs `after` for {ids}"
    yield set(moments) <= set(earlier), "a moment is for an earlier night's keepsake"
    yield bool(recalls) == bool(moments) == bool(earlier), "it needs a recall and a moment"
    if len(earlier) == NIGHTS - 1:
        yield sorted(moments) == sorted(earlier), "the finale needs a moment for each keepsake"


def season_faults(world: str) -> list[str]:
    """The rules that a season breaks, apart from those of each story."""
    season = LIBRARY.seasons[world]
    stories = list(filter(None, (written(night.story) for night in season.nights)))
    rules = [*_season(season, stories), *_variety(stories), *_lengths(f"seasons/{world}")]
    return [words for is_kept, words in rules if not is_kept]


def _season(season: Season, stories: list[Story]) -> Rules:
    yield len(stories) == NIGHTS, f"it needs {NIGHTS} nights"
    yield len(season.title) <= 30, "the title has over 30 letters"
    yield season.rival in LIBRARY.cast, "the rival is not in the cast"
    for kind, keys in (("cast", season.cast), ("places", season.places)):
        for key in keys:
            yield is_drawn(kind, key), f"draw {key}"
    showdowns = [scene.showdown for story in stories for scene in story.scenes if scene.showdown]
    opponents = [showdown.opponent for showdown in showdowns]
    yield opponents.count(season.rival) >= 3, "the rival needs three showdowns"
    yield opponents[-1:] == [season.rival], "the finale's showdown is with the rival"
    others = [written(night.story) for one in LIBRARY.seasons.values() for night in one.nights]
    names = Counter(scene.name for story in others if story for scene in story.scenes)
    for story in stories:
        for scene in story.scenes:
            yield names[scene.name] == 1, f'another scene is called "{scene.name}"'


def _variety(stories: list[Story]) -> Rules:
    tasks = [task for story in stories for task in tasks_in(*story.scenes)]
    unused = {*BUMPS, *FEELINGS} - {task.consequence for task in tasks}
    yield not unused, f"no task brings {sorted(unused)}"
    topics = set(get_args(Topic)) - {topic for task in tasks for topic in task.about}
    yield len(topics) <= 3 and "healing" not in topics, f"no task is about {sorted(topics)}"
    for_all = [task.needs[0] for task in tasks if task.together]
    yield len(families(*for_all)) >= 4, "tasks for everybody need four families as first needs"
    yield for_all.count("strength") <= 1, "only one task for everybody may put strength first"
    yield sum(bool(task.buy) for task in tasks) >= 2, "two tasks need `buy`"
    helped = [story.reward.helps for story in stories if story.reward]
    yield len(set(helped)) == len(helped), "two keepsakes help the same need"


def main(names: list[str]) -> None:
    faults = {}
    for name in names or LIBRARY.seasons:
        stories = [name]
        if name in LIBRARY.seasons:
            faults[name] = season_faults(name)
            stories = [night.story for night in LIBRARY.seasons[name].nights]
        for story in stories:
            count = word_count(story) if written(story) else 0
            faults[f"{story} ({count} words)"] = story_faults(story)
    for name, found in faults.items():
        print(f"{name}:", *(f"\n  {fault}" for fault in found), "" if found else "good")
    sys.exit(any(faults.values()))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except InputError as failure:
        sys.exit(str(failure))
