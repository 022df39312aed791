"""Turns a tree into a model, with every mistake explained at its line."""

from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from printgen.core import limits
from printgen.core.findings import Finding, InvalidError, Keys, closest, error, suggestion
from printgen.core.model import plain
from printgen.core.problems import Code, Problem
from printgen.inputs.tree import Map, Seq, TreeStep, follow, locate, place_of
from printgen.inputs.yaml_mistakes import quoting_fix

M = TypeVar("M", bound=BaseModel)

_HOW_TO_LIST = 'Start each item on its own line with "- ".'
_HOW_TO_NAME = 'Put each on its own indented line, as in "name: value".'
_KINDS = {
    "int": ("a whole number", "Write digits, such as 3."),
    "float": ("a number", "Write digits, such as 3 or 2.5."),
    "finite": ("a number", "Write digits, such as 3 or 2.5."),
    "bool": ("yes or no", "Write true or false."),
    "list": ("a list", _HOW_TO_LIST),
    "tuple": ("a list", _HOW_TO_LIST),
    "dict": ("a set of names and values", _HOW_TO_NAME),
    "model": ("a set of settings", _HOW_TO_NAME),
}
_BOUNDS = {
    "greater_than_equal": ("is too small", "Use {ge} or more."),
    "greater_than": ("is too small", "Use more than {gt}."),
    "less_than_equal": ("is past the limit of {le:,}", "Use {le:,} or less."),
    "string_too_long": ("is past the limit of {max_length:,} letters", "Shorten it."),
    "too_long": ("is past the limit of {max_length:,} entries", "Remove some."),
    "string_too_short": ("is empty", "Write something here, or remove the line."),
    "too_short": ("has too few entries", "It needs at least {min_length}."),
}


@dataclass
class Validated(Generic[M]):
    """What could be understood of a tree, so that the rules can still check the rest."""

    tree: Map
    model: M | None = None
    problems: list[Problem] = field(default_factory=list)
    _pruned: set[tuple[int, str]] = field(default_factory=set)

    def is_echo(self, finding: Finding, missing: bool = False) -> bool:
        """Whether a finding may only be about the gap that a pruned value left behind."""
        steps = follow(self.tree, finding.at)
        nodes = [self.tree, *(step.value for step in steps)]
        for node, key in zip(nodes, finding.at, strict=False):
            if (id(node), plain(key)) in self._pruned:
                return True
        return (id(nodes[-1]), "") in self._pruned and (len(steps) == len(finding.at) or missing)

    def prune(self, steps: list[TreeStep], meant: str) -> None:
        """Marks the last step's entry as removed, and everything around it as incomplete."""
        self._pruned.update((id(step.parent), "") for step in steps)
        if isinstance(steps[-1].parent, Map):
            last = steps[-1]
            self._pruned.update((id(last.parent), plain(key)) for key in (last.key, meant))


def validate(model: type[M], tree: Map) -> Validated[M]:
    """The model for a tree. Whatever fails is reported and pruned, and the rest is tried again."""
    result = Validated[M](tree)
    first_try = True
    while True:
        try:
            result.model = model.model_validate(tree)
            return result
        except ValidationError as invalid:
            mistakes = invalid.errors(include_url=False)
        failures = [_explain(tree, details) for details in mistakes[: limits.PROBLEMS + 1]]
        doomed = {}
        for finding, meant in failures:
            if steps := follow(tree, finding.at):
                doomed[id(steps[-1].parent), steps[-1].key] = steps, meant
        misspelled = {(finding.at[:-1], meant) for finding, meant in failures if meant}
        for finding, _ in failures:
            is_new = first_try or not result.is_echo(finding, missing=True)
            if is_new and (finding.at[:-1], *finding.at[-1:]) not in misspelled:
                result.problems.append(locate(tree, finding))
        if not doomed or len(mistakes) > limits.PROBLEMS:
            return result
        first_try = False
        for steps, meant in sorted(doomed.values(), key=_last_items_first):
            result.prune(steps, meant)
            steps[-1].remove()


def _last_items_first(doomed: tuple[list[TreeStep], str]) -> int:
    step = doomed[0][-1]
    return -step.key if isinstance(step.parent, Seq) else 0


def _explain(tree: Map, details: ErrorDetails) -> tuple[Finding, str]:
    """The failure in a parent's words and, for a misspelled key, the key that was meant."""
    at, kind, typed = _keys(tree, details), details["type"], details["input"]
    context: dict[str, Any] = details.get("ctx", {})
    name = next((f'"{key}"' for key in reversed(at) if isinstance(key, str)), "This")
    if kind == "extra_forbidden":
        return _unknown_key(tree, at, typed.known)
    if kind == "string_type":
        fix = quoting_fix(place_of(tree, at), "[{")
        return error(at, f"{name} should be a piece of text.", fix), ""
    if kind == "missing" and len(follow(tree, at)) == len(at):
        return error(at, f"{name} is empty.", 'Write something after the ":".', Code("empty")), ""
    if kind == "missing":
        fix = f'Add a line that starts with "{at[-1]}:".'
        return error(at, f"{name} is missing.", fix, Code("empty")), ""
    if isinstance(raised := context.get("error"), InvalidError):
        return raised.finding(at), ""
    if kind in _BOUNDS:
        message, fix = (text.format(**context) for text in _BOUNDS[kind])
        return error(at, f"{name} {message}.", fix, _code(kind, context)), ""
    wanted, fix = _KINDS.get(kind.split("_")[0], ("something else", f"{details['msg']}."))
    found = f', not "{typed[:60]}"' if isinstance(typed, str) else ""
    return error(at, f"{name} should be {wanted}{found}.", fix, _code(kind, context)), ""


def _code(kind: str, bounds: dict[str, Any]) -> Code | None:
    """The code for one of pydantic's kinds of failure, if the editor can bring it about."""
    if kind == "string_too_short":
        return Code("empty")
    if kind == "string_too_long":
        return Code("too_long", most=bounds["max_length"])
    if kind == "too_long":
        return Code("too_many", most=bounds["max_length"])
    if kind == "less_than_equal":
        return Code("too_big", most=bounds["le"])
    if kind == "greater_than_equal":
        return Code("too_small", least=bounds["ge"])
    if kind.startswith("int_"):
        return Code("not_a_number")
    return None


def _unknown_key(tree: Map, at: Keys, known: tuple[str, ...]) -> tuple[Finding, str]:
    step, key = follow(tree, at)[-1], str(at[-1])
    meant = closest(key, known)
    line, fix = step.place.text, suggestion(key, known)
    if step.value is None and "{" in line and f"{key}:" not in line:
        fix = "Between { and }, put quotes around text that has a comma."
    return error(at, f'"{key}" is not a setting here.', fix), meant or ""


def _keys(tree: Map, details: ErrorDetails) -> Keys:
    """The way to a failure, without the labels that pydantic adds for a union's branches."""
    keys: Keys = ()
    node: Any = tree
    for key in details["loc"]:
        if steps := follow(node, (key,)):
            keys, node = (*keys, key), steps[0].value
    if details["type"] == "missing" and keys[-1:] != details["loc"][-1:]:
        return (*keys, details["loc"][-1])
    return keys
