"""Going on to next week's game night."""

from printgen.core.problems import InputError, PrintgenError
from printgen.inputs.disk import is_inside
from printgen.inputs.writing import create_file
from printgen.kit.next_week import plan_next_week
from printgen.web.editor.draft import Draft
from printgen.web.editor.steps import FIRST_STEP
from printgen.web.editor.wording import words
from printgen.web.editor.workspace import Workspace


def start_next_week(workspace: Workspace, draft: Draft) -> Draft:
    """This week is saved first, since the heroes go on living in its files."""
    form = workspace.look_at(draft, FIRST_STEP)
    if not form.plan:
        raise InputError(form.problems)
    if not any(member.plays for member in form.plan.night.party):
        raise PrintgenError(words().print.next_week.no_heroes)
    workspace.save(draft)
    week = plan_next_week(draft.path, seed=draft.seed)
    for path in week.files:
        if not is_inside(path, draft.folder):
            raise PrintgenError(words().refused("leads_out", folder=path.parent.name))
    for path, data in week.files.items():
        create_file(path, data)
    return workspace.folder.open(draft.name_of(week.path))
