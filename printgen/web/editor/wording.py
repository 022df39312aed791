"""The editor's own words, which are data beside its templates. Each game's are beside its own."""

from functools import cache

from flask import g, has_request_context, request

from printgen.inputs.bundled import bundled, template_folders
from printgen.inputs.content import ContentFiles, Words
from printgen.inputs.languages.language import ENGLISH, Language, language_or_english, languages
from printgen.inputs.tree import Map
from printgen.inputs.yaml_file import read_yaml

TEMPLATES = bundled("templates", "web", "editor")


def language() -> Language:
    """That of the game night which a request is about, or else the one that was chosen, or the browser's."""
    if not has_request_context():
        return ENGLISH
    asked = [request.args.get("language", ""), *request.accept_languages.values()]
    codes = (tag.partition("-")[0].lower() for tag in asked)
    return g.get("language") or next((languages()[code] for code in codes if code in languages()), ENGLISH)


def follow_language_of(scenario: Map | None) -> None:
    """For the rest of this request."""
    g.language = language_or_english(scenario and scenario.lookup("language"))


def words() -> Words:
    return Words(language().translated("web/editor/words", _english()), language())


def die_name(faces: int) -> str:
    return ContentFiles(language=language()).words("kit")("die", faces=faces)


def roll_again() -> str:
    return str(ContentFiles(language=language()).words("kit").tables.again)


@cache
def _english() -> Map:
    shared, *of_games = (folder / "words.yaml" for folder in template_folders("web/editor"))
    tree = read_yaml(shared, [])
    for path in filter(lambda path: path.exists(), of_games):
        _add(tree, read_yaml(path, []))
    return tree


def _add(tree: Map, more: Map) -> None:
    for key, value in more.items():
        if isinstance(value, Map) and isinstance(tree.get(key), Map):
            _add(tree[key], value)
        else:
            tree.put(key, value, more.places[key])
