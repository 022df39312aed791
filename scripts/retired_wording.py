"""Lists the places in a released words.yaml that today's wording lacks, so that it still opens.

Run it after removing a line, or changing its placeholders or the length of a list.
"""

import io
import subprocess
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

import yaml
from babel.messages.pofile import read_po

from printgen.adventures.library import FIRST_EDITIONS, STORIES
from printgen.core.findings import Keys
from printgen.inputs.content import bundled_tree
from printgen.inputs.languages.catalogue import forms
from printgen.inputs.languages.lines import PLACEHOLDER
from printgen.scenario.changeable import adventure_names, content_names, is_named_by_key, is_rule, may_be_any_length
from printgen.scenario.retired_words import RETIRED_WORDING, checksum, lines_of

RELEASES = ("f40cef2", "8064216")
HEADER = """\
# Written by scripts/retired_wording.py. Each place has the checksums of the lines that releases had there.
"""


def released_files(commit: str) -> dict[PurePosixPath, bytes]:
    """The files of a release's `templates` folder."""
    command = ["git", "archive", commit, "templates"]
    archive = subprocess.run(command, capture_output=True, check=True).stdout
    files = {}
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        for member in tar:
            if file := tar.extractfile(member):
                files[PurePosixPath(member.name)] = file.read()
    return files


def wording_in(files: dict[PurePosixPath, bytes]) -> dict[str, Any]:
    """A release's wording, under the names that a look gives the files."""
    wording = {}
    for path, data in files.items():
        if path.suffix == ".yaml" and path.parent.name == "content":
            wording[path.stem] = yaml.load(data, yaml.CBaseLoader)
        elif path.suffix == ".yaml" and path.is_relative_to("templates/adventures"):
            name = path.relative_to("templates").with_suffix("")
            wording[str(name)] = yaml.load(data, yaml.CBaseLoader)
    for story in [key for key in wording if key.startswith(STORIES) and "ending" in wording[key]]:
        wording[story.replace(STORIES, FIRST_EDITIONS)] = wording.pop(story)
    return wording


def translations_in(files: dict[PurePosixPath, bytes]) -> dict[str, set[str]]:
    """For each English line, all that it was translated as."""
    translations: dict[str, set[str]] = defaultdict(set)
    for path, data in files.items():
        if path.suffix == ".po" and path.parent.name == "content":
            for message in read_po(io.BytesIO(data)):
                english = message.id if isinstance(message.id, str) else message.id[0]
                translations[english].update(forms(message))
    return translations


def retired(old: Any, new: Any, at: Keys) -> Iterator[tuple[Keys, Any]]:
    """Each place whose released wording can't be laid over today's, with that wording."""
    if not has_the_same_shape(old, new, at):
        is_part_of_a_story = str(at[0]).startswith("adventures/") and not isinstance(old, str)
        if is_part_of_a_story or not all(is_rule(line, at) for line in lines_of(old)):
            yield at, old
    elif isinstance(old, dict):
        for key, value in old.items():
            yield from retired(value, new.get(key), (*at, key))
    elif isinstance(old, list) and len(old) == len(new):
        for index, item in enumerate(old):
            yield from retired(item, new[index], (*at, index))


def has_the_same_shape(old: Any, new: Any, at: Keys) -> bool:
    """Whether a look could give `old` in the place of `new`, leaving aside what is inside them."""
    if isinstance(old, dict) and isinstance(new, dict):
        return len(old) == len(new) or not (at and is_named_by_key(at))
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) or may_be_any_length(at)
    if isinstance(old, str) and isinstance(new, str):
        return set(PLACEHOLDER.findall(old)) == set(PLACEHOLDER.findall(new))
    return False


def main() -> None:
    today = {name: bundled_tree(name) for name in (*content_names(), *adventure_names())}
    places: dict[str, set[str]] = {}
    for commit in RELEASES:
        files = released_files(commit)
        translations = translations_in(files)
        for at, old in retired(wording_in(files), today, ()):
            sums = places.setdefault(".".join(map(str, at)), set())
            if str(at[0]).startswith("adventures/"):  # a new look never starts with these
                continue
            for line in lines_of(old):
                sums.update(map(checksum, {line, *translations[line.strip()]}))
    listed = {place: " ".join(sorted(sums)) for place, sums in places.items()}
    RETIRED_WORDING.write_text(HEADER + yaml.safe_dump(listed, allow_unicode=True, width=110), "utf-8")
    print(f"{len(places)} places are retired.")


if __name__ == "__main__":
    main()
