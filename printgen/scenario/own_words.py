"""Checks a look's words.yaml against the bundled content that it changes."""

import re
from collections.abc import Iterator

from printgen.core import limits
from printgen.core.findings import Finding, Keys, error, last_name, listed, suggestion, warning
from printgen.inputs.content import bundled_tree
from printgen.inputs.languages.lines import PLACEHOLDER
from printgen.inputs.tree import Map, Seq, Tree
from printgen.scenario.changeable import (
    adventure_names,
    content_names,
    hues,
    is_hue,
    is_named_by_key,
    is_rule,
    may_be_any_length,
)

_PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
_HEX = re.compile("#?[0-9a-fA-F]{6}")


def check_words(changes: Map) -> Iterator[Finding]:
    """Finds each change that doesn't match the bundled content in its shape or its kind."""
    names = content_names()
    if any(key.startswith("adventure") for key in changes):
        names += adventure_names()
    everything = Map(changes.place)
    everything.update({name: bundled_tree(name) for name in names})
    return _compared(changes, everything, ())


def _compared(own: Tree, base: Tree, at: Keys) -> Iterator[Finding]:
    if own in (None, "") and base:
        fix = "Write something, or delete the line to keep the bundled wording."
        yield error(at, f'"{last_name(at)}" is empty.', fix)
    elif isinstance(base, Map) and isinstance(own, Map):
        yield from _compared_maps(own, base, at)
    elif isinstance(base, Seq) and isinstance(own, Seq):
        yield from _compared_lists(own, base, at)
    elif isinstance(base, Map):
        fix = f"Indent its parts below it: {listed(list(base)[:8])}."
        yield error(at, f'"{last_name(at)}" is a section.', fix)
    elif isinstance(base, Seq):
        fix = 'Start each item on its own line with "- ".'
        yield error(at, f'"{last_name(at)}" should be a list.', fix)
    elif isinstance(own, Map | Seq):
        fix = "Put quotes around the whole text."
        yield error(at, f'"{last_name(at)}" should be a piece of text.', fix)
    elif own and own != base:
        yield from _compared_texts(own, base or "", at)


def _compared_maps(own: Map, base: Map, at: Keys) -> Iterator[Finding]:
    if at and is_named_by_key(at) and not all(base.spelled(key) in base for key in own):
        are_all_given = all(value and isinstance(value, str) for value in own.values())
        if len(own) != len(base) or not are_all_given:
            message = f'"{at[-1]}" needs {len(base)} names, each with its value.'
            yield error(at, message, "Give them all, or none.")
        return
    for key, value in own.items():
        if (known := base.spelled(key)) in base:
            yield from _compared(value, base[known], (*at, known))
        elif key in _PLURAL_FORMS and "other" in base:
            yield from _compared(value, base["other"], (*at, key))
        else:
            message = f'"{key}" is not part of the bundled wording.'
            yield error((*at, key), message, suggestion(key, base))


def _compared_lists(own: Seq, base: Seq, at: Keys) -> Iterator[Finding]:
    if len(own) != len(base) and not (own and may_be_any_length(at)):
        message = f'"{last_name(at)}" has {len(own)} items, and the bundled list has {len(base)}.'
        yield error(at, message, "Give one for each, in the same order.")
    elif base:
        for index, item in enumerate(own):
            yield from _compared(item, base[index % len(base)], (*at, index))


def _compared_texts(own: str, base: str, at: Keys) -> Iterator[Finding]:
    if is_rule(base, at):
        message = f'"{last_name(at)}" is part of the rules, not of the wording.'
        yield error(at, message, f'Leave it as "{base}".')
    elif at[:2] == ("theme", "colours"):
        if not _HEX.fullmatch(own):
            fix = 'Write six hex digits in quotes, such as "#ffbf7a".'
            yield error(at, f'"{own}" is not a colour.', fix)
    elif is_hue(base, at):
        if own not in hues():
            yield error(at, f'"{own}" is not one of the hues.', suggestion(own, hues()))
    elif len(own) > limits.TEXT_LETTERS:
        message = f'"{last_name(at)}" is past the limit of {limits.TEXT_LETTERS:,} letters.'
        yield error(at, message, "Shorten it.")
    else:
        yield from _compared_placeholders(own, base, at)


def _compared_placeholders(own: str, base: str, at: Keys) -> Iterator[Finding]:
    used, filled = PLACEHOLDER.findall(own), PLACEHOLDER.findall(base)
    count = ["n"] if at[-1] in _PLURAL_FORMS else []
    if unknown := [name for name in used if name not in filled + count]:
        known = [f"{{{name}}}" for name in filled + count]
        fix = suggestion(f"{{{unknown[0]}}}", known) or "Remove the braces."
        yield error(at, f"Nothing fills in {{{unknown[0]}}} here.", fix)
    elif lost := [f"{{{name}}}" for name in filled if name not in used and at[-1] != "one"]:
        message = f'"{last_name(at)}" leaves out {listed(lost)}.'
        yield warning(at, message, f'The bundled wording is "{base}".')
