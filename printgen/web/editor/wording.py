"""The editor's own words, which are data beside its templates. Each game's are beside its own."""

from functools import cache
from typing import cast

from flask import current_app, g, has_request_context, request

from printgen.core.expressions import Expression
from printgen.inputs.bundled import bundled, template_folders
from printgen.inputs.content import ContentFiles, Words
from printgen.inputs.languages.language import ENGLISH, Language, language_or_english, languages
from printgen.inputs.tree import Map, cloned
from printgen.inputs.yaml_file import read_yaml

TEMPLATES = bundled("templates", "web", "editor")
WORDS_INSTEAD = "WORDS_INSTEAD"
"""An app's setting: the section of the words whose lines take the place of the usual ones."""
_WORDS = "web/editor/words"


def language() -> Language:
    """The language of this request: its game night's, or the chosen one, or the browser's."""
    if not has_request_context():
        return ENGLISH
    if of_night := g.get("language"):
        return cast(Language, of_night)
    for tag in [request.args.get("language", ""), *request.accept_languages.values()]:
        if asked := languages().get(tag.partition("-")[0].lower()):
            return asked
    return ENGLISH


def follow_language_of(scenario: Map | None) -> None:
    """Speaks a scenario's language for the rest of this request."""
    g.language = language_or_english(scenario and scenario.lookup("language"))


def words() -> Words:
    """All that the editor says, in the language of this request."""
    instead = current_app.config.get(WORDS_INSTEAD) if has_request_context() else None
    return Words(_joined(language().code, instead), language())


def die_name(faces: int) -> str:
    """A die's name as the kit prints it, such as "d6" or "W6"."""
    return ContentFiles(language=language()).words("kit")("die", faces=faces)


def throw_name(throw: Expression) -> str:
    """The name of a table's dice, such as "2d6" or "2W6"."""
    return str(throw).replace("d", die_name(6).removesuffix("6"))


def roll_again() -> str:
    """The text of a row that is no result."""
    return str(ContentFiles(language=language()).words("kit").tables.again)


@cache
def _joined(code: str, instead: str | None = None) -> Map:
    """Every file of the editor's words in one language, joined by their keys."""
    trees = []
    for folder in template_folders(_WORDS):
        for path in sorted(folder.glob("*.yaml")):
            english = read_yaml(path, [])
            trees.append(languages()[code].translated(f"{_WORDS}/{path.stem}", english))
    joined = Map(trees[0].place)
    for tree in trees:
        _add(joined, cloned(tree))
    if instead:
        _add(joined, cloned(joined[instead]))
    return joined


def _add(tree: Map, more: Map) -> None:
    for key, value in more.items():
        if isinstance(value, Map) and isinstance(tree.get(key), Map):
            _add(tree[key], value)
        else:
            tree.put(key, value, more.places[key])
