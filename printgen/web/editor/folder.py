"""The one folder that the editor may read and write, and the game nights in it."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from printgen.core.game import GameContent
from printgen.core.model import find
from printgen.core.problems import InputError, PrintgenError
from printgen.core.registry import ROLE_PLAYING_GAMES
from printgen.inputs.bundled import template_file, template_files
from printgen.inputs.names import file_stem, free_name, relative_name
from printgen.inputs.photos import read_photo
from printgen.inputs.rewrite import rewrite
from printgen.inputs.tree import Map, Place, Source
from printgen.inputs.writing import replace_files
from printgen.inputs.yaml_file import read_yaml
from printgen.scenario.gather import is_character
from printgen.scenario.load import open_role_playing_game
from printgen.scenario.model import scenario_model
from printgen.web.editor.changes import Change
from printgen.web.editor.draft import UNSAVED, Draft, is_inside
from printgen.web.editor.fields import Field

PHOTOS = "photos"
_SUFFIXES = (".yaml", ".yml")


class Listed(NamedTuple):
    name: str
    top: Field
    unsaved: bool = False

    @property
    def is_character(self) -> bool:
        return self.top.value is not None and is_character(self.top.value)

    @property
    def contents(self) -> list[GameContent]:
        """Of the games that its characters are in."""
        systems = [hero["system"].text for hero in self.top["characters"].children]
        return [open_role_playing_game(system).content for system in ROLE_PLAYING_GAMES if find(system, systems)]


def starters() -> list[Listed]:
    """The example comes first."""
    paths = sorted(template_files("starters", "*.yaml").values(), key=lambda path: (path.stem != "example", path))
    return [Listed(path.stem, Field(read_yaml(path, []))) for path in paths if path.stem != "blank"]


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._drafts: dict[Path, Draft] = {}

    def draft(self, name: str) -> Draft:
        path = self.path / name
        with suppress(OSError, ValueError):
            if self._may_open(path) and ".." not in path.parts and path.is_relative_to(self.path):
                if path not in self._drafts:
                    self._drafts[path] = Draft(self.path, path)
                return self._drafts[path]
        raise PrintgenError(f'"{name}" is not a .yaml file in the folder that the editor was opened in.')

    def _may_open(self, path: Path) -> bool:
        return path.suffix.lower() in _SUFFIXES and is_inside(path, self.path)

    def open(self, name: str) -> Draft:
        """A character by itself gets a game night around it, and a name with no file starts an empty one."""
        draft = self.draft(name)
        if not draft.files and not draft.path.exists():
            return self._begin(draft, rewrite(b"", {("title",): draft.path.stem}))
        with suppress(InputError):
            if is_character(draft.read(draft.path)):
                night = self.draft(draft.name_of(draft.path.with_stem(f"{draft.path.stem}-night")))
                is_new = not night.files and not night.path.exists()
                return self._begin(night, rewrite(b"", {("characters",): [draft.path.name]})) if is_new else night
        return draft

    def start(self, title: str, starter: str | None) -> Draft:
        data = template_file("starters", f"{starter}.yaml").read_bytes() if starter else b""
        draft = self.draft(self._free(self.path / f"{file_stem(title)}.yaml").name)
        return self._begin(draft, rewrite(data, {("title",): title}))

    def _begin(self, draft: Draft, data: bytes) -> Draft:
        draft.put(draft.path, data)
        draft.keep()
        return draft

    def _free(self, path: Path) -> Path:
        return free_name(path, lambda one: one.exists() or bool(self.draft(str(one)).files))

    def keep_both(self, draft: Draft) -> Draft:
        """Moves the changes to each file that has changed on disk into a copy of it."""
        for index, path in draft.character_files().items():
            if path in draft.clashes():
                copy = self._free(path)
                draft.put(copy, draft.files.pop(path))
                party = Field(draft.read(draft.path))["characters"]
                at = party[index].way if party.children else party.way
                draft.apply([Change(at, relative_name(copy, draft.path.parent))])
        if draft.path not in draft.clashes():
            return draft
        twin = self.draft(str(self._free(draft.path)))
        twin.put(twin.path, draft.files.pop(draft.path))
        twin.files |= draft.files
        twin.seen |= {path: draft.seen[path] for path in draft.files}
        twin.keep()
        draft.forget(list(draft.files))
        return twin

    def listing(self) -> Iterator[Listed]:
        """The game nights and characters here and one folder down, saved or not."""
        paths = {*self.path.glob("*.y*ml"), *self.path.glob("[!.]*/*.y*ml")}
        paths |= {kept.with_name(kept.stem[1:]) for kept in self.path.glob(f".?*{UNSAVED}")}
        paths |= {path for path, draft in self._drafts.items() if draft.files}
        for path in sorted(filter(self._may_open, paths), key=lambda path: (len(path.parts), path)):
            draft = self.draft(str(path))
            try:
                tree: Map | None = draft.read(path)
            except InputError:
                tree = None
            if tree is None or is_character(tree) or any(find(key, scenario_model().model_fields) for key in tree):
                yield Listed(draft.name, Field(tree), bool(draft.files))

    def add_photo(self, name: str, data: bytes) -> Path:
        """Only its pixels are stored, at no more than printed size."""
        photo = read_photo(data, Path(name), Place(Source(Path(name))))
        stem = f"{file_stem(Path(name).stem)}-{hashlib.sha256(photo.jpeg).hexdigest()[:8]}"
        path = self.path / PHOTOS / f"{stem}.jpg"
        if not is_inside(path, self.path):
            raise PrintgenError(f'"{PHOTOS}" leads out of the folder that the editor was opened in.')
        replace_files({path: photo.jpeg})
        return path
