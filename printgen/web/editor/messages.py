"""Says a problem in the editor's own words.

The rules speak to somebody who is editing a file. `problems.yaml` recognises each of their messages that a control can
bring about, and `words.yaml` says it in terms of the controls. Any other loses its advice, if that is about YAML.
"""

import re
from functools import cache
from pathlib import Path

from printgen.core.problems import InputError, PrintgenError, Problem
from printgen.inputs.bundled import template_folders
from printgen.inputs.yaml_file import read_yaml
from printgen.web.editor.wording import words

_KEY = re.compile(r"\b[a-z0-9]+(?:_[a-z0-9]+)+\b(?!\.\w)")
_ABOUT_YAML = re.compile(rf'{_KEY.pattern}|\w:["\s]|[{{\[]|"- "|--\w|\b(?:lines?|quotes|under "|bytes|scenario|true)')


@cache
def _known() -> list[tuple[str, re.Pattern[str]]]:
    """The games' own come first."""
    paths = [folder / "problems.yaml" for folder in reversed(template_folders("web/editor"))]
    shapes = [entry for path in paths if path.exists() for entry in read_yaml(path, []).items()]
    return [(name, _pattern(one)) for name, shape in shapes for one in ([shape] if isinstance(shape, str) else shape)]


def _pattern(shape: str) -> re.Pattern[str]:
    """A shape is the start of a message, with a {placeholder} for each part that varies."""
    return re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.*?)", re.escape(shape)), re.DOTALL)


def _recognised(message: str, label: str) -> str | None:
    for name, pattern in _known():
        if match := pattern.match(message):
            values = {key: Path(text).name if key == "file" else text for key, text in match.groupdict().items()}
            return str(words().problems.said(name, label=label or words().problems.this, **values))
    return None


def in_plain_words(problem: Problem, label: str = "") -> str:
    """`label` is that of the control beside which it is shown."""
    if said := _recognised(f"{problem.message} {problem.fix}", label):
        return said
    message = _KEY.sub(lambda key: key[0].replace("_", " "), problem.message)
    return message if _ABOUT_YAML.search(problem.fix) else f"{message} {problem.fix}".strip()


def explained(failure: PrintgenError) -> str:
    if isinstance(failure, InputError):
        return " ".join(in_plain_words(one) for one in failure.problems if one.severity == "error")
    return _recognised(str(failure), "") or str(failure)
