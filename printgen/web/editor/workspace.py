"""Everything that one running editor holds."""

import hashlib
import os
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from threading import RLock

from flask import Response, current_app

from printgen.kit.plan import Plan
from printgen.scenario.game_night import GameNight
from printgen.web.editor.controls import short_forms
from printgen.web.editor.downloads import as_download
from printgen.web.editor.draft import Draft
from printgen.web.editor.folder import Folder
from printgen.web.editor.form import Form
from printgen.web.editor.previews import Previews
from printgen.web.editor.steps import FIRST_STEP, steps
from printgen.web.editor.version import Version

_FORMS_KEPT = 6


@dataclass
class Workspace:
    """The folder that is open, and the forms and previews that were made lately."""

    folder: Folder
    phones: str | None = None
    """The address of the phone pages, if they are being served."""
    website: str | None = None
    """The address of the website, if that is where the editor is running."""
    download: Callable[[Plan, str], Response] = as_download
    """Makes a plan into the file to save, given a name for it."""
    playable: GameNight | None = None
    """The last game night shown that had no errors."""
    previews: Previews = field(default_factory=Previews)
    lock: RLock = field(default_factory=RLock)
    """Held while a draft is read or changed, but not while pages are printed."""
    started: dict[str, Draft] = field(default_factory=dict)
    """The game nights that the first page has begun, by the form that asked for each."""
    _forms: deque[Form] = field(default_factory=lambda: deque(maxlen=_FORMS_KEPT))
    _faulty: dict[Path, tuple[str, ...]] = field(default_factory=dict)
    """For a game night with errors, the parts that were laid out to find them."""

    @property
    def storage_key(self) -> str:
        """A name for the folder, which keeps it apart from others in the browser's storage."""
        return hashlib.sha256(os.fsencode(self.folder.path)).hexdigest()[:10]

    @property
    def _addresses(self) -> dict[str, object]:
        """The settings that say where QR codes lead."""
        return {"base_url": self.phones, "website": self.website}

    def look_at(self, draft: Draft, step: str) -> Form:
        """A form that is made afresh, since a photo or a spreadsheet may have changed."""
        parts = self._parts_to_check(draft, step)
        form = Form(draft, draft.now, parts, self._addresses, short_forms())
        self._forms.appendleft(form)
        if form.plan:
            self.playable = form.night
            self._faulty.pop(draft.path, None)
        else:
            self._faulty[draft.path] = form.parts
        return form

    def _parts_to_check(self, draft: Draft, step: str) -> tuple[str, ...]:
        """The step's own parts, and any in which an error has been seen. No parts means all.

        Laying out the whole kit is too slow for each key that is pressed.
        """
        own = steps()[step].parts
        faulty = self._faulty.get(draft.path, own)
        if not own or not faulty:
            return ()
        return tuple(dict.fromkeys((*own, *faulty)))

    def form(self, draft: Draft, step: str) -> Form:
        """The form to show at a step: a recent one, if there is one for the files as they are."""
        parts = self._parts_to_check(draft, step)
        for form in self._forms:
            if form.version is draft.now and form.parts == parts:
                return form
        return self.look_at(draft, step)

    def save(self, draft: Draft) -> list[str]:
        """Saves a draft, and gives the names of the files. A new one is named after its title."""
        self.name_for_good(draft)
        names = draft.save()
        draft.keep()
        return names

    def name_for_good(self, draft: Draft) -> None:
        """Names a new game night after its title, before anything on disk refers to it."""
        if draft.wants_name and (night := self.form_to_edit(draft, draft.now).night):
            self.folder.name_after(night.title, draft)
            draft.keep()

    def start_afresh(self) -> None:
        """Forgets all that was read from the folder, for when its files have been replaced."""
        self.folder = Folder(self.folder.path)
        self.started.clear()
        self._faulty.clear()
        self.forget_forms()

    def forget_forms(self) -> None:
        """For when a journal has changed, since every form has read one."""
        self._forms.clear()

    def form_to_edit(self, draft: Draft, version: Version) -> Form:
        """Any form of that version, since an edit needs nothing laid out."""
        form = next((form for form in self._forms if form.version is version), None)
        if form:
            self._forms.remove(form)
        else:
            form = Form(draft, version, steps()[FIRST_STEP].parts, self._addresses, short_forms())
        self._forms.appendleft(form)
        return form


def workspace() -> Workspace:
    """The workspace of the editor that is answering this request."""
    found: Workspace = current_app.extensions["workspace"]
    return found
