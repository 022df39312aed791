"""Hands each problem to the first field on the page that asks for it, so that it shows once, as near as can be."""

from printgen.core.problems import Problem, Severity
from printgen.web.editor.fields import Field
from printgen.web.editor.form import Form
from printgen.web.editor.steps import where_shown


class Notes:
    def __init__(self, form: Form) -> None:
        self.all, self._top = form.problems, form.top
        self.left = list(form.problems)

    def take(self, field: Field, only_its_own: bool = False) -> list[Problem]:
        """With `only_its_own`, problems further in are left for the list that offers to take their values out."""
        inside = [problem for problem in self.left if field.holds(problem.keys)]
        taken = [problem for problem in inside if len(problem.keys) == len(field.way) or not only_its_own]
        self.left = [problem for problem in self.left if problem not in taken]
        return taken

    def is_wrong(self, field: Field) -> bool:
        return any(field.holds(problem.keys) for problem in self.of("error"))

    def of(self, severity: Severity, step: str | None = None) -> list[Problem]:
        found = [one for one in self.all if one.severity == severity]
        return [one for one in found if step is None or step == where_shown(self._top, one.keys).step]
