"""Carries our own words in a family's file over to a newly chosen language.

A ready-made night, or a story after "Change the words", is written into the file. Each line that
the family has left as it was is still ours to translate. Each line that they have changed is
theirs.
"""

from collections.abc import Iterator
from contextlib import suppress

from printgen.adventures.library import Library
from printgen.core.findings import InvalidError
from printgen.inputs.bundled import template_files
from printgen.inputs.content import ContentFiles
from printgen.inputs.languages.language import Language, language_or_english
from printgen.inputs.tree import Tree, planted, texts
from printgen.inputs.yaml_file import read_yaml
from printgen.web.editor.changes import Change
from printgen.web.editor.fields import Field
from printgen.web.editor.form import Form


def follow(form: Form, change: Change) -> Iterator[Change]:
    """The changes that go with a change of language."""
    if change.at != ("language",):
        return
    old = language_or_english(form.top["language"].text)
    new = language_or_english(change.value)
    lines = _starter_lines(form, old, new) | _story_lines(form, old, new)
    for section in form.top.children:
        if section.key == "characters":
            continue
        for field in _texts_in(section):
            if translation := lines.get(_tidy(field.text)):
                yield Change(field.way, translation)


def _starter_lines(form: Form, old: Language, new: Language) -> dict[str, str]:
    """The lines of the ready-made night that this began as, if a quarter of them are left."""
    typed = {_tidy(field.text) for field in _texts_in(form.top)}
    candidates = []
    for path in template_files("starters", "*.yaml").values():
        name, english = f"starters/{path.stem}", read_yaml(path, [])
        lines = _paired(old.translated(name, english), new.translated(name, english))
        if len(typed & lines.keys()) >= len(lines) / 4:
            candidates.append(lines)
    return max(candidates, key=lambda lines: len(typed & lines.keys()), default={})


def _story_lines(form: Form, old: Language, new: Language) -> dict[str, str]:
    """The lines of the bundled story that the family's own was written out from."""
    adventure = form.top["adventure"]
    if not form.night or adventure["scenes"].value is None or not adventure["id"].text:
        return {}
    with suppress(InvalidError):
        editions = []
        for language in (old, new):
            library = Library(ContentFiles(language=language))
            story = library.story(adventure["id"].text, form.night.seed)
            editions.append(planted(story.model_dump(mode="json"), adventure.value.place))
        return _paired(*editions)
    return {}


def _paired(old: Tree, new: Tree) -> dict[str, str]:
    """For each text that differs between two editions of one thing, what it becomes."""
    translations = dict(texts(new))
    lines = {}
    for at, text in dict(texts(old)).items():
        translation = translations.get(at, text)
        if _tidy(translation) != _tidy(text):
            lines[_tidy(text)] = translation
    return lines


def _texts_in(field: Field) -> Iterator[Field]:
    if isinstance(field.value, str):
        yield field
    for child in field.children:
        yield from _texts_in(child)


def _tidy(text: str) -> str:
    return " ".join(text.split())
