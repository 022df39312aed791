"""A family's own folder of wording, colours, pictures and templates."""

from pathlib import Path

from printgen.files.content import Content
from printgen.files.tree import Map, follow
from printgen.files.yaml_file import parse_yaml
from printgen.night.gather import Gathering
from printgen.problems import InputError

WORDS_FILE = "words.yaml"


def own_look(files: Gathering) -> tuple[Path | None, Content]:
    """The folder that `look:` names, and the content with its changes."""
    for step in follow(files.tree, ("look",)):
        if isinstance(step.value, str):
            with files.trying(step):
                folder = files.disk.find(step.value, step.place)
                if not folder.is_dir():
                    raise InputError([step.place.error(f'There is no folder called "{folder}".', "Check its name.")])
                return folder, Content(_changes(files, folder / WORDS_FILE))
    return None, Content()


def _changes(files: Gathering, path: Path) -> Map | None:
    return parse_yaml(files.disk.read(path), path, files.problems) if path.exists() else None
