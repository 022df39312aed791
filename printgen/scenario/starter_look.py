"""The look that `printgen new --look` writes: all the wording, and templates to start from."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from printgen.core.findings import Keys, last_name
from printgen.inputs.bundled import template_files
from printgen.inputs.content import ContentFiles, bundled_tree
from printgen.inputs.languages.language import ENGLISH, Language
from printgen.inputs.languages.lines import PLACEHOLDER
from printgen.inputs.tree import Map, Seq, Tree
from printgen.scenario.changeable import WORDS_FILE, content_names, is_hue, is_named_by_key, is_rule

_TO_START_FROM = "starter-pages"
"""Nothing in this folder is printed until it is moved to `pages`."""
_PREFACE = """\
# Everything that printgen prints, and its colours. Change what you like, and delete the rest.
# Keep what is before each colon, the {placeholders}, and the length and order of each list.
# Name this folder in a scenario, as in:  look: my-look
"""


def starter_look(language: Language = ENGLISH) -> dict[Path, bytes]:
    """The files of a new look, by their paths inside its folder."""
    files = ContentFiles(language=language)
    words = _wording_in({name: files.tree(name) for name in content_names()}, ())
    words["theme"] = {"colours": dict(bundled_tree("theme")["colours"])}
    text = yaml.safe_dump(words, sort_keys=False, allow_unicode=True, width=500)
    look = {Path(WORDS_FILE): (_PREFACE + text).encode()}
    for name, path in template_files("look", "**/*.html").items():
        look[Path(_TO_START_FROM, name)] = path.read_bytes()
    return look


def _wording(tree: Tree, at: Keys) -> Any:
    """The tree without its rules, pictures and hues."""
    if isinstance(tree, Map):
        return dict(tree) if is_named_by_key(at) else _wording_in(tree, at)
    if isinstance(tree, Seq):
        items = [_wording(item, (*at, index)) for index, item in enumerate(tree)]
        kept = [found or _blank(item) for found, item in zip(items, tree, strict=True)]
        refers = any(isinstance(item, str) and is_rule(item, (*at, 0)) for item in tree)
        return kept if any(items) and not refers else None
    return tree if tree and _is_wording(tree, at) else None


def _wording_in(section: Mapping[str, Tree], at: Keys) -> dict[str, Any]:
    return {key: found for key, value in section.items() if (found := _wording(value, (*at, key)))}


def _is_wording(text: str, at: Keys) -> bool:
    key = last_name(at)
    if key == "words" or key.endswith("icon") or at == ("kit", "language"):
        return False
    has_letters = any(map(str.isalpha, PLACEHOLDER.sub("", text)))
    return has_letters and not is_rule(text, at) and not is_hue(text, at)


def _blank(item: Tree) -> Any:
    """What keeps the place in a list of an item that has no wording."""
    if isinstance(item, Seq):
        return [_blank(inner) for inner in item]
    return {} if isinstance(item, Map) else item
