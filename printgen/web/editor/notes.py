"""Finds each problem a place on the page."""

from printgen.core.problems import Problem, Severity
from printgen.web.editor.fields import Field
from printgen.web.editor.form import Form
from printgen.web.editor.steps import where_shown


class Notes:
    """A form's problems. Each goes to the first field that asks for it, so that it shows once."""

    def __init__(self, form: Form) -> None:
        self.all, self._top = form.problems, form.top
        self.left = list(form.problems)

    def take(self, field: Field, only_its_own: bool = False) -> list[Problem]:
        """The problems in a field that no other has taken.

        With `only_its_own`, those further in are left for the notices, which can take values out.
        """
        taken = [problem for problem in self.left if field.holds(problem.keys)]
        if only_its_own:
            taken = [problem for problem in taken if len(problem.keys) == len(field.way)]
        self.left = [problem for problem in self.left if problem not in taken]
        return taken

    def is_wrong(self, field: Field) -> bool:
        """Whether there is an error anywhere in a field."""
        return any(field.holds(problem.keys) for problem in self.of("error"))

    def of(self, severity: Severity, step: str | None = None) -> list[Problem]:
        """The errors or the warnings: all of them, or those that one step shows."""
        found = [one for one in self.all if one.severity == severity]
        if step is None:
            return found
        return [one for one in found if where_shown(self._top, one.keys).step == step]
