"""Everything that one running editor holds."""

from dataclasses import dataclass, field
from threading import RLock

from flask import current_app

from printgen.scenario.game_night import GameNight
from printgen.web.editor.draft import Draft
from printgen.web.editor.folder import Folder
from printgen.web.editor.form import Form
from printgen.web.editor.previews import Previews


@dataclass
class Workspace:
    folder: Folder
    phones: str | None = None
    """The address of the phone pages, if they are being served."""
    latest: Form | None = None
    """The form that was shown last."""
    playable: GameNight | None = None
    """The last game night shown that had no errors."""
    previews: Previews = field(default_factory=Previews)
    lock: RLock = field(default_factory=RLock)
    """Held while a draft is read or changed, but not while pages are printed."""

    def look_at(self, draft: Draft, step: str) -> Form:
        self.latest = Form(draft, step, self.phones)
        if self.latest.plan:
            self.playable = self.latest.night
        return self.latest

    def form(self, draft: Draft, step: str) -> Form:
        """The last one, if its files are as they were."""
        last = self.latest
        if last and (last.draft, last.step, last.revision) == (draft, step, draft.revision):
            return last
        return self.look_at(draft, step)


def workspace() -> Workspace:
    found: Workspace = current_app.extensions["workspace"]
    return found
