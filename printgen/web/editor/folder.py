"""The one folder that the editor may read and write, and the game nights in it."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printgen.core.model import find
from printgen.core.problems import PrintgenError
from printgen.inputs.bundled import template_files
from printgen.inputs.disk import is_inside
from printgen.inputs.names import file_stem, free_name, relative_name
from printgen.inputs.photos import read_photo
from printgen.inputs.rewrite import rewrite
from printgen.inputs.tree import Place, Source
from printgen.inputs.writing import replace_files
from printgen.inputs.yaml_file import read_yaml
from printgen.scenario.gather import is_character
from printgen.scenario.model import scenario_model
from printgen.web.editor.changes import Change
from printgen.web.editor.draft import Draft
from printgen.web.editor.fields import Field
from printgen.web.editor.history import History
from printgen.web.editor.unsaved import UNSAVED
from printgen.web.editor.version import YAML_SUFFIXES
from printgen.web.editor.wording import language, words

PHOTOS, LISTS = "photos", "lists"


class Listed(NamedTuple):
    name: str
    top: Field
    unsaved: bool = False

    @property
    def is_character(self) -> bool:
        return self.top.value is not None and is_character(self.top.value)


def starters() -> list[Listed]:
    """The example comes first."""
    paths = sorted(template_files("starters", "*.yaml").values(), key=lambda path: (path.stem != "example", path))
    trees = {path.stem: read_yaml(path, []) for path in paths if path.stem != "blank"}
    return [Listed(name, Field(language().translated(f"starters/{name}", tree))) for name, tree in trees.items()]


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
        raise PrintgenError(words().refused("not_a_night", file=name))

    def find(self, name: str) -> Draft:
        """The game night that has this name or, if none does, the one that had it before it was first saved."""
        draft = self.draft(name)
        if draft.exists:
            return draft
        return next((other for other in self._existing() if draft.name in other.former_names), draft)

    def first_name(self, draft: Draft) -> str:
        """The earliest of its names that still leads to it. A browser keeps its waiting edits under this."""
        return next((name for name in draft.former_names if not self.draft(name).exists), draft.name)

    def _may_open(self, path: Path) -> bool:
        return path.suffix.lower() in YAML_SUFFIXES and is_inside(path, self.path)

    def open(self, name: str) -> Draft:
        """A character by itself gets a game night around it, and a name with no file starts an empty one."""
        draft = self.draft(name)
        draft.refresh()
        if not draft.exists:
            draft.begin(rewrite(b"", {("title",): draft.path.stem}))
        elif (tree := draft.now.read(draft.path)) and is_character(tree):
            character = draft.path
            draft = self.draft(draft.name_of(character.with_stem(f"{character.stem}-night")))
            if not draft.exists:
                draft.begin(rewrite(b"", {("characters",): [character.name]}))
        draft.refresh()
        return draft

    def start(self, title: str, data: bytes) -> Draft:
        draft = self.draft(str(self.free(self.path / f"{file_stem(title)}.yaml")))
        draft.wants_name = True
        draft.begin(data)
        return draft

    def free(self, path: Path) -> Path:
        return free_name(path, lambda one: one.exists() or one.is_symlink() or self.find(str(one)).exists)

    def name_after(self, title: str, draft: Draft) -> None:
        stem = file_stem(title)
        if not re.fullmatch(rf"{re.escape(stem)}(-[0-9]+)?", draft.path.stem) and not draft.path.exists():
            draft.former_names.append(draft.name)
            self._move(draft, self.free(draft.path.with_stem(stem)))

    def _move(self, draft: Draft, path: Path) -> None:
        del self._drafts[draft.path]
        draft.move_to(path)
        self._drafts[path] = draft

    def keep_both(self, draft: Draft, groundwork: Sequence[Change]) -> None:
        """Moves the changes to each file that has changed on disk into a copy of it."""
        for path in [path for path in draft.clashes() if path != draft.path]:
            copy, now = self.free(path), draft.now
            named = [home.entry for home in now.homes if path in (home.lender, home.path)]
            party = Field(now.read(now.path))["characters"]
            ways = [party[entry].way if party.children else party.way for entry in named]
            data = rewrite(now.files[now.path], dict.fromkeys(ways, relative_name(copy, now.path.parent)))
            files = {copy if own == path else own: kept for own, kept in now.files.items()}
            draft.now, draft.history = replace(now, files=files | {now.path: data}), History()
        if draft.path in draft.clashes():
            draft.now = draft.now.written(groundwork)
            theirs = draft.path
            self._move(draft, self.free(theirs))
            self._drafts[theirs] = left = Draft(self.path, theirs)
            left.receipts = dict(draft.receipts)  # what was done to the copy is not to be done here too
            left.keep()

    def _existing(self) -> list[Draft]:
        """One for each YAML file here and one folder down, saved or not."""
        paths = {*self.path.glob("*.y*ml"), *self.path.glob("[!.]*/*.y*ml")}
        paths |= {kept.with_name(kept.stem[1:]) for kept in self.path.glob(f".?*{UNSAVED}")}
        in_order = sorted(filter(self._may_open, {*paths, *self._drafts}), key=lambda path: (len(path.parts), path))
        return [draft for path in in_order if (draft := self.draft(str(path))).exists]

    def listing(self) -> Iterator[Listed]:
        """The game nights and characters, and no other YAML."""
        for draft in self._existing():
            draft.refresh()
            tree = draft.now.tree()
            if tree is None or is_character(tree) or any(find(key, scenario_model().model_fields) for key in tree):
                yield Listed(draft.name, Field(tree), bool(draft.unsaved))

    def add_photo(self, name: str, data: bytes) -> Path:
        """Only its pixels are stored, at no more than printed size."""
        photo = read_photo(data, Path(name), Place(Source(Path(name))))
        return self._add(PHOTOS, f"{file_stem(Path(name).stem)}.jpg", photo.jpeg)

    def add_spreadsheet(self, name: str, data: bytes) -> Path:
        return self._add(LISTS, f"{file_stem(Path(name).stem)}{Path(name).suffix.lower()}", data)

    def _add(self, folder: str, name: str, data: bytes) -> Path:
        """Named after its contents, so that it never takes the place of another."""
        path = self.path / folder / name
        path = path.with_stem(f"{path.stem}-{hashlib.sha256(data).hexdigest()[:8]}")
        if not is_inside(path, self.path):
            raise PrintgenError(words().refused("leads_out", folder=folder))
        replace_files({path: data})
        return path
