"""The bundled scenarios, in any language."""

from collections.abc import Mapping
from pathlib import Path

from printgen.core.findings import Keys
from printgen.inputs.bundled import template_file
from printgen.inputs.disk import Disk
from printgen.inputs.languages.language import ENGLISH, Language, language_or_english
from printgen.inputs.rewrite import rewrite
from printgen.inputs.tree import texts
from printgen.inputs.yaml_file import parse_yaml


def starter_file(name: str, language: Language = ENGLISH) -> bytes:
    """A bundled scenario, with its story translated.

    Its comments, and the bundled things that it names, stay in English.
    """
    path = template_file("starters", f"{name}.yaml")
    data = path.read_bytes()
    if language == ENGLISH:
        return data
    tree = parse_yaml(data, path, [])
    english, own = dict(texts(tree)), dict(texts(language.translated(f"starters/{name}", tree)))
    changes: dict[Keys, object] = {at: text for at, text in own.items() if text != english[at]}
    cards = {english[at]: text for at, text in changes.items() if at[0] == "consequences"}
    for at, text in english.items():
        if at[-1] == "consequence" and text in cards:
            changes[at] = cards[text]
    language_and_title = f"\nlanguage: {language.code}\ntitle:".encode()
    return rewrite(data, changes).replace(b"\ntitle:", language_and_title, 1)


def bundled_example(flags: Mapping[str, object]) -> tuple[list[Path], Disk]:
    """What to build when no file is given, and a disk that has it in the flags' language."""
    name = "blank" if flags.get("blank") else "example"
    path = template_file("starters", f"{name}.yaml")
    language = language_or_english(flags.get("language"))
    return [path], Disk(drafts={path: starter_file(name, language)})
