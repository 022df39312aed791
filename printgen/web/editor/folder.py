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
from printgen.inputs.disk import Disk, is_inside
from printgen.inputs.names import UNSAVED, file_stem, free_name, is_journal, relative_name
from printgen.inputs.photos import read_photo
from printgen.inputs.rewrite import rewrite
from printgen.inputs.tree import Place, Source
from printgen.inputs.writing import replace_files
from printgen.inputs.yaml_file import read_yaml
from printgen.journal.recording import note_new_name
from printgen.journal.week import open_week
from printgen.scenario.gather import is_character
from printgen.scenario.model import scenario_model
from printgen.web.editor.changes import Change
from printgen.web.editor.draft import Draft
from printgen.web.editor.fields import Field
from printgen.web.editor.history import History
from printgen.web.editor.homes import YAML_SUFFIXES
from printgen.web.editor.wording import language, words

PHOTOS, LISTS = "photos", "lists"


class Listed(NamedTuple):
    """A game night or a character, as the first page lists it."""

    name: str
    top: Field
    unsaved: bool = False

    @property
    def is_character(self) -> bool:
        """Whether the file is one character, and no game night."""
        return self.top.value is not None and is_character(self.top.value)


def starters() -> list[Listed]:
    """The ready-made game nights in this request's language, with the example first."""
    listed = []
    for path in sorted(template_files("starters", "*.yaml").values()):
        if path.stem != "blank":
            tree = language().translated(f"starters/{path.stem}", read_yaml(path, []))
            listed.append(Listed(path.stem, Field(tree)))
    return sorted(listed, key=lambda starter: starter.name != "example")


class Folder:
    """The editor's folder, with a draft for each game night that has been asked for."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._drafts: dict[Path, Draft] = {}

    def draft(self, name: str) -> Draft:
        """The draft with this name, whether or not it exists. A name that leads out is refused."""
        path = self.path / name
        with suppress(OSError, ValueError):
            if self._may_open(path) and ".." not in path.parts and path.is_relative_to(self.path):
                if path not in self._drafts:
                    self._drafts[path] = Draft(self.path, path)
                return self._drafts[path]
        raise PrintgenError(words().refused("not_a_night", file=name))

    def find(self, name: str) -> Draft:
        """The game night that has this name or, if none does, had it before it was first saved."""
        draft = self.draft(name)
        if not draft.exists:
            for other in self._existing():
                if draft.name in other.former_names:
                    return other
        return draft

    def first_name(self, draft: Draft) -> str:
        """A draft's earliest name that still leads to it, under which a browser keeps its edits."""
        for name in draft.former_names:
            if not self.draft(name).exists:
                return name
        return draft.name

    def _may_open(self, path: Path) -> bool:
        # macOS leaves a ._ file beside each.
        is_hidden = path.name.startswith(".") or is_journal(path)
        return path.suffix.lower() in YAML_SUFFIXES and not is_hidden and is_inside(path, self.path)

    def open(self, name: str) -> Draft:
        """The game night to show for a name.

        A character by itself gets one around it, and a name with no file starts an empty one.
        """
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
        """A new, unsaved game night with these bytes, named after its title for now."""
        draft = self.draft(str(self.free(self.path / f"{file_stem(title)}.yaml")))
        draft.wants_name = True
        draft.begin(data)
        return draft

    def free(self, path: Path) -> Path:
        """This path or, if a file or an unsaved game night has it, one with a number added."""
        return free_name(path, self._is_taken)

    def _is_taken(self, path: Path) -> bool:
        return path.exists() or path.is_symlink() or self.find(str(path)).exists

    def name_after(self, title: str, draft: Draft) -> None:
        """Names the file of a game night that has never been saved after its title."""
        stem = file_stem(title)
        is_named_so = re.fullmatch(rf"{re.escape(stem)}(-[0-9]+)?", draft.path.stem)
        if is_named_so or draft.path.exists():
            return
        draft.former_names.append(draft.name)
        path = self.free(draft.path.with_stem(stem))
        # A journal can find a renamed file for itself, though less surely.
        with suppress(PrintgenError):
            note_new_name(open_week([draft.path], disk=draft.now.disk), path)
        self._move(draft, path)

    def _move(self, draft: Draft, path: Path) -> None:
        del self._drafts[draft.path]
        draft.move_to(path)
        self._drafts[path] = draft

    def keep_both(self, draft: Draft, groundwork: Sequence[Change]) -> None:
        """Moves the changes to each file that has changed on disk into a copy of it."""
        for path in [path for path in draft.clashes() if path != draft.path]:
            copy, now = self.free(path), draft.now
            named = [home.entry for home in now.homes if path in (*home.lenders, home.path)]
            party = Field(now.read(now.path))["characters"]
            ways = [party[entry].way if party.children else party.way for entry in named]
            name = relative_name(copy, now.path.parent)
            data = rewrite(now.files[now.path], dict.fromkeys(ways, name))
            files = {copy if own == path else own: kept for own, kept in now.files.items()}
            draft.now, draft.history = replace(now, files=files | {now.path: data}), History()
        if draft.path in draft.clashes():
            draft.now = draft.now.written(groundwork)
            theirs = draft.path
            self._move(draft, self.free(theirs))
            self._drafts[theirs] = left = Draft(self.path, theirs)
            # What was done to the copy is not to be done here too.
            left.receipts = dict(draft.receipts)
            left.keep()

    def _existing(self) -> list[Draft]:
        """A draft for each YAML file here and one folder down, saved or not."""
        paths = {*self.path.glob("*.y*ml"), *self.path.glob("[!.]*/*.y*ml")}
        paths |= {kept.with_name(kept.stem[1:]) for kept in self.path.glob(f".?*{UNSAVED}")}
        allowed = filter(self._may_open, {*paths, *self._drafts})
        in_order = sorted(allowed, key=lambda path: (len(path.parts), path))
        return [draft for path in in_order if (draft := self.draft(str(path))).exists]

    def disk_with_drafts(self) -> Disk:
        """The folder, with the game nights that have never been saved."""
        unsaved = [draft for draft in self._existing() if not draft.path.exists()]
        return Disk(self.path, {draft.path: draft.now.files[draft.path] for draft in unsaved})

    def listing(self) -> Iterator[Listed]:
        """The game nights and characters, and no other YAML."""
        for draft in self._existing():
            draft.refresh()
            tree = draft.now.tree()
            keys = scenario_model().model_fields
            if tree is None or is_character(tree) or any(find(key, keys) for key in tree):
                yield Listed(draft.name, Field(tree), bool(draft.unsaved))

    def add_photo(self, name: str, data: bytes) -> Path:
        """Copies a photo into the folder: only its pixels, at no more than printed size."""
        photo = read_photo(data, Path(name), Place(Source(Path(name))))
        if doubt := next(iter(photo.doubts), None):  # which the stored pixels wouldn't show
            raise PrintgenError(f"{doubt.message} {doubt.fix}", code=doubt.code)
        return self._add(PHOTOS, f"{file_stem(Path(name).stem)}.jpg", photo.jpeg)

    def add_spreadsheet(self, name: str, data: bytes) -> Path:
        """Copies a spreadsheet into the folder."""
        return self._add(LISTS, f"{file_stem(Path(name).stem)}{Path(name).suffix.lower()}", data)

    def _add(self, folder: str, name: str, data: bytes) -> Path:
        """Writes a file that is named after its contents, so it never replaces another."""
        path = self.path / folder / name
        path = path.with_stem(f"{path.stem}-{hashlib.sha256(data).hexdigest()[:8]}")
        if not is_inside(path, self.path):
            raise PrintgenError(words().refused("leads_out", folder=folder))
        replace_files({path: data})
        return path
