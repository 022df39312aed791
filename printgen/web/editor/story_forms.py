"""What the forms of a family's own story offer: routes, endings, creatures and earlier stories."""

import re
from collections.abc import Collection
from typing import NamedTuple

from printgen.adventures.library import Library
from printgen.adventures.routes import END
from printgen.core.model import find, plain
from printgen.core.problems import PrintgenError
from printgen.web.editor.changes import Change, Edit, Outcome
from printgen.web.editor.controls import Action
from printgen.web.editor.fields import Field
from printgen.web.editor.form import Form
from printgen.web.editor.steps import steps
from printgen.web.editor.wording import words

_LONGEST_ID = 30

Choices = list[tuple[object, str]]
"""The values of a menu, each with its words."""


class Menu(NamedTuple):
    """What a menu offers, and the value that is chosen."""

    choices: Choices
    chosen: object


def _scenes(form: Form) -> list[Field]:
    return steps()["story"].listed(form.top).children


def _endings(form: Form) -> list[Field]:
    return form.top["adventure"]["endings"].children


def leads(form: Form, scene: Field, then: Field) -> Menu:
    """Where a scene or a side of its choice may lead. Another scene is offered by its index."""
    say = words().story
    choices: Choices = [(None, say.next_scene)]
    chosen: object = then.text or None
    for other in _scenes(form):
        if then.text and find(then.text, (other["id"].text, other["name"].text)):
            chosen = other.key
        if other.key != scene.key or chosen == other.key:
            choices.append((other.key, f"{int(other.key) + 1}. {other['name'].text}"))
    choices.append((END, say.the_end))
    for ending in _endings(form):
        name = ending["name"].text or ending["id"].text
        choices.append((ending["id"].text, say("to_ending", name=name)))
    return _with_typed(choices, chosen)


def _with_typed(choices: Choices, typed: object) -> Menu:
    """A menu that also offers what is typed, if that is none of its choices."""
    for value, _ in choices:
        if plain(value) == plain(typed):
            return Menu(choices, value)
    return Menu([*choices, (typed, str(typed))], typed)


def opponents(form: Form, library: Library, typed: str) -> Menu:
    """Whom a showdown may be against: the story's own creatures, and then the library's."""
    own = form.top["adventure"]["cast"].children
    names = {str(one.key): one.or_its("name").text for one in own}
    for key, name in library.cast.items():
        if key == typed or name not in names.values():  # some have several drawings
            names.setdefault(key, name)
    return _with_typed(list(names.items()), typed)


def earlier_stories(form: Form, library: Library, typed: str = "") -> Menu:
    """The stories that a scene may recall: those played, the latest first, and the library's."""
    nights = form.night.memory.nights if form.night else ()
    played = [night.adventure for night in reversed(nights) if night.adventure]
    titles = {}
    for story in (*played, *library.ids):
        known = library.known_id(story)
        titles[known or story] = (library.story(known).title if known else None) or story
    return _with_typed(list(titles.items()), typed or next(iter(titles)))


def endings_of(form: Form, library: Library, recall: Field) -> dict[str, str]:
    """The names of a recalled story's endings, by their ids, as far as they are known."""
    story, names = recall["of"].text, {}
    for night in form.night.memory.nights if form.night else ():
        if night.ending and find(story, [night.adventure]):
            names[night.ending] = night.ending
    names |= {str(typed.key): str(typed.key) for typed in recall["after"].children}
    if known := library.known_id(story):
        names |= {ending.id: ending.name or ending.id for ending in library.story(known).endings}
    return names


def photo_of(form: Form, creature: Field) -> str | None:
    """The key of the photo of one of the story's own creatures."""
    story = form.night.scenario.adventure if form.night else None
    own = story.cast.get(str(creature.key)) if story else None
    return own.picture if own else None


def _unused_id(name: str, taken: Collection[str]) -> str:
    """An id made from a name. It starts with a letter, so it is never taken for a number."""
    wanted = "-".join(re.findall(r"[^\W\d_]+", name.casefold()))[:_LONGEST_ID] or "ours"
    unused, number = wanted, 1
    while find(unused, taken):
        number += 1
        unused = f"{wanted}-{number}"
    return unused


def _ids_in_use(form: Form) -> list[str]:
    return [END, *(one["id"].text for one in (*_scenes(form), *_endings(form)))]


def lead_to(form: Form, edit: Edit) -> Outcome:
    """Sets a `then`. A scene that it leads to gets an id, so that it can still be renamed."""
    if not isinstance(edit.value, int):
        return Outcome([Change(edit.at, edit.value)])
    scenes = _scenes(form)
    if not 0 <= edit.value < len(scenes):
        raise PrintgenError(words().refused.gone)
    target = scenes[edit.value]
    name = target["id"].text or _unused_id(target["name"].text, _ids_in_use(form))
    return Outcome([Change(target["id"].way, name), Change(edit.at, name)])


def add_ending(form: Form, edit: Edit) -> Outcome:
    """Adds an ending with the name that was typed."""
    name = " ".join((edit.text or "").split())
    ending = {"id": _unused_id(name, _ids_in_use(form)), "name": name}
    return Outcome([Change((*edit.at, len(_endings(form))), ending)] if name else [])


def add_creature(form: Form, edit: Edit) -> Outcome:
    """Adds a creature with the name that was typed, which then wants a picture."""
    name = " ".join((edit.text or "").split())
    taken = [str(one.key) for one in form.top.down(edit.at).children]
    bundled = Library(form.night.content_files).cast if form.night else {}
    key = _unused_id(name, [*taken, *bundled])
    return Outcome([Change((*edit.at, key), {"name": name})] if name else [])


def remove_creature(form: Form, edit: Edit) -> Outcome:
    """Takes a creature out of the story, and out of each scene that it is in."""
    changes, key = [Change(edit.at, None)], edit.at[-1]
    for scene in _scenes(form):
        if find(key, scene["cast"].names):
            others = [name for name in scene["cast"].names if plain(name) != plain(key)]
            changes.append(Change(scene["cast"].way, others or None))
    return Outcome(changes, said=words().controls("removed", name=edit.label))


def make_whole(form: Form, edit: Edit) -> Outcome:
    """Moves plain `scenes` into an adventure, which can have endings and a reward too."""
    scenes = form.top["scenes"]
    if form.top["adventure"].value is not None or scenes.value is None:
        return Outcome()
    return Outcome([Change(("adventure",), {"scenes": scenes.value}), Change(scenes.way, None)], 0)


ACTIONS: dict[str, Action] = {
    "lead-to": lead_to,
    "add-ending": add_ending,
    "add-creature": add_creature,
    "remove-creature": remove_creature,
    "make-story-whole": make_whole,
}
