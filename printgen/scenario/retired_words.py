"""Lets a words.yaml from an earlier release open, though some of its lines have no place now.

`templates/vocabulary/retired-wording.yaml` lists those places. A new look starts with all the
wording, so most such lines are still word for word the bundled ones, and go without a message.
The list has their checksums, to tell them from lines that the family wrote.

The scenes of a story that has since been rewritten are laid over its first edition instead.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from zlib import crc32

from printgen.adventures.library import FIRST_EDITIONS, STORIES
from printgen.core.findings import Finding, Keys, warning
from printgen.core.model import plain
from printgen.core.problems import Problem
from printgen.inputs.bundled import bundled, template_files
from printgen.inputs.content import bundled_tree
from printgen.inputs.tree import Map, Seq, Tree, TreeStep, follow, locate
from printgen.inputs.yaml_file import read_yaml

RETIRED_WORDING = bundled("templates", "vocabulary", "retired-wording.yaml")
_FIX = 'Delete it. "printgen new --look" writes the wording that is printed now.'


def checksum(line: str) -> str:
    """Six hex digits that stand for a line."""
    return f"{crc32(line.strip().encode()):08x}"[:6]


def lines_of(tree: Tree) -> Iterator[str]:
    """Every piece of text in a tree, without the keys."""
    if isinstance(tree, str):
        yield tree
    elif tree:
        for part in tree.values() if isinstance(tree, dict) else tree:
            yield from lines_of(part)


def move_to_first_editions(changes: Map) -> None:
    """Moves the wording of each story that is written for its first edition to that file's name."""
    for path in template_files(FIRST_EDITIONS, "*.yaml").values():
        typed, first = changes.spelled(STORIES + path.stem), FIRST_EDITIONS + path.stem
        if _is_written_for(changes.get(typed), first):
            changes.put(first, changes.pop(typed), changes.places.pop(typed))


def _is_written_for(story: Tree, edition: str) -> bool:
    """Today's stories have more scenes, and `endings` in place of an `ending`."""
    if not isinstance(story, Map):
        return False
    if isinstance(scenes := story.lookup("scenes"), Seq):
        return len(scenes) == len(bundled_tree(edition)["scenes"])
    return story.spelled("ending") in story


def drop_retired(changes: Map, findings: Sequence[Finding]) -> tuple[list[Finding], list[Problem]]:
    """Takes the retired lines that these findings are about out of `changes`.

    Returns the other findings, and a warning for each dropped place that the family had reworded.
    """
    others, warnings = [], []
    dropped: dict[Keys, TreeStep] = {}
    for finding in findings:
        at = _retired_place(finding.at)
        if not at:
            others.append(finding)
            continue
        step = follow(changes, at)[-1]
        is_reworded = not set(map(checksum, lines_of(step.value))) <= _retired()[_dotted(at)]
        if is_reworded and finding.severity == "warning":  # their line can still be printed
            others.append(finding)
        elif at not in dropped:
            dropped[at] = step
            if is_reworded:
                key = ".".join(map(str, at))
                message = f'"{key}" is no longer printed, since its page has changed.'
                warnings.append(locate(changes, warning(at, message, _FIX)))
    for step in dropped.values():
        if isinstance(step.parent, Seq):
            step.set(None)  # which keeps the bundled item, and the others in their places
        else:
            step.remove()
    return others, warnings


def _retired_place(at: Keys) -> Keys:
    """The retired place that a key is in, or () if it is in none."""
    for length in range(1, len(at) + 1):
        if _dotted(at[:length]) in _retired():
            return at[:length]
    return ()


def _dotted(at: Keys) -> str:
    return plain(".".join(map(str, at)))


@cache
def _retired() -> dict[str, set[str]]:
    places = read_yaml(RETIRED_WORDING, [])
    return {plain(place): set((sums or "").split()) for place, sums in places.items()}
