"""Everything that one running editor holds."""

import hashlib
import os
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path
from threading import RLock

from flask import current_app

from printgen.scenario.game_night import GameNight
from printgen.web.editor.draft import Draft
from printgen.web.editor.folder import Folder
from printgen.web.editor.form import Form
from printgen.web.editor.previews import Previews
from printgen.web.editor.steps import FIRST_STEP, steps
from printgen.web.editor.version import Version

_FORMS_KEPT = 6


@dataclass
class Workspace:
    folder: Folder
    phones: str | None = None
    """The address of the phone pages, if they are being served."""
    playable: GameNight | None = None
    """The last game night shown that had no errors."""
    previews: Previews = field(default_factory=Previews)
    lock: RLock = field(default_factory=RLock)
    """Held while a draft is read or changed, but not while pages are printed."""
    started: dict[str, Draft] = field(default_factory=dict)
    """By the form on the first page that asked for each."""
    _forms: deque[Form] = field(default_factory=lambda: deque(maxlen=_FORMS_KEPT))
    _faulty: dict[Path, tuple[str, ...]] = field(default_factory=dict)
    """For a game night with errors, the parts that were laid out to find them."""

    @property
    def storage_key(self) -> str:
        """What tells this folder from another that was served at the same address, in the browser's storage."""
        return hashlib.sha256(os.fsencode(self.folder.path)).hexdigest()[:10]

    def look_at(self, draft: Draft, step: str) -> Form:
        """Afresh, since a photo or a spreadsheet may have changed."""
        form = Form(draft, draft.now, self._parts_to_check(draft, step), self.phones)
        self._forms.appendleft(form)
        if form.plan:
            self.playable = form.night
            self._faulty.pop(draft.path, None)
        else:
            self._faulty[draft.path] = form.parts
        return form

    def _parts_to_check(self, draft: Draft, step: str) -> tuple[str, ...]:
        """Laying out the whole kit is too slow for each key that is pressed. But an error, once seen, stays seen."""
        own = steps()[step].parts
        faulty = self._faulty.get(draft.path, own)
        return tuple(dict.fromkeys((*own, *faulty))) if own and faulty else ()

    def form(self, draft: Draft, step: str) -> Form:
        """A recent one, if there is one for the files as they are."""
        parts = self._parts_to_check(draft, step)
        found = next((form for form in self._forms if (form.version, form.parts) == (draft.now, parts)), None)
        return found or self.look_at(draft, step)

    def save(self, draft: Draft) -> list[str]:
        """The names of the files that were written."""
        if draft.wants_name and (night := self.form_to_edit(draft, draft.now).night):
            self.folder.name_after(night.title, draft)
        names = draft.save()
        draft.keep()
        return names

    def form_to_edit(self, draft: Draft, version: Version) -> Form:
        """An edit needs nothing laid out, so any form of that version will do."""
        if found := next((form for form in self._forms if form.version is version), None):
            self._forms.remove(found)
        self._forms.appendleft(found or Form(draft, version, steps()[FIRST_STEP].parts, self.phones))
        return self._forms[0]


def workspace() -> Workspace:
    found: Workspace = current_app.extensions["workspace"]
    return found
