"""Says a problem in the editor's own words.

A rule's message speaks to somebody who is editing a file. A problem that a control can bring about
also has a code, and `words/problems.yaml` says each code in terms of the controls.
"""

from printgen.core.problems import Code, InputError, PrintgenError, Problem
from printgen.web.editor.wording import words


def in_plain_words(problem: Problem, label: str = "") -> str:
    """The sentence for a problem. `label` is that of the control beside which it is shown."""
    if problem.code:
        return _said(problem.code, label)
    return f"{problem.message} {problem.fix}".strip()


def explained(failure: PrintgenError) -> str:
    """The sentences that say why a request failed."""
    if isinstance(failure, InputError):
        errors = [problem for problem in failure.problems if problem.severity == "error"]
        return " ".join(map(in_plain_words, errors))
    if failure.code:
        return _said(failure.code)
    return str(failure)


def _said(code: Code, label: str = "") -> str:
    problems = words().problems
    return str(problems.said(code.name, label=label or problems.this, **code.values))
