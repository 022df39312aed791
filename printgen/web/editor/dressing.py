"""Dressing a hero by tapping."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from printgen.core.appearance import Appearance, Wardrobe
from printgen.core.model import RANDOM
from printgen.core.problems import PrintgenError
from printgen.inputs.wardrobe import read_wardrobe
from printgen.scenario.load import SEEDS
from printgen.web.editor.changes import Change, Edit, Outcome, changes_under
from printgen.web.editor.controls import Action
from printgen.web.editor.form import Form
from printgen.web.editor.wording import words


class Swatch(NamedTuple):
    """One thing that a hero could look like or wear."""

    name: str
    label: str
    is_chosen: bool


def _wardrobe(form: Form) -> Wardrobe:
    """The bundled parts, with those of the family's look."""
    if form.night and form.night.own_folder:
        return read_wardrobe(form.night.own_folder / "art")
    return read_wardrobe(None)


def any_appearance() -> dict[str, Any]:
    """A newly rolled appearance, as it is written in a file."""
    appearance = read_wardrobe().roll(Appearance(wears=(RANDOM,)), Random().randrange(SEEDS))
    return appearance.model_dump(mode="json")


def swatches(form: Form, appearance: Appearance, key: str) -> Iterator[Swatch]:
    """The choices for one part of an appearance, such as its hair."""
    chosen = appearance.wears if key == "wears" else [getattr(appearance, key)]
    for name in _wardrobe(form).choices[key]:
        yield Swatch(name, _label(form, key, name), name in chosen)


def _label(form: Form, key: str, name: str) -> str:
    assert form.night
    labels = form.night.content_files.words("figure")[key]
    return str(labels[name]) if name in labels else name


def with_part(wardrobe: Wardrobe, appearance: Appearance, key: str, name: str) -> Appearance:
    """An appearance with one new part. Whatever can't be drawn together with that comes off."""
    part = wardrobe.find(key, name)
    if not part:
        raise PrintgenError(words().refused.not_here)
    wears = []
    for worn in appearance.wears:
        if worn != name and not wardrobe.choices["wears"][worn].takes & part.takes:
            wears.append(worn)
    if key != "wears":
        return appearance.model_copy(update={key: name, "wears": tuple(wears)})
    hair = appearance.hair
    if wardrobe.choices["hair"][hair].takes & part.takes:
        hair = wardrobe.roll(Appearance(wears=(name,)), 0).hair
    return appearance.model_copy(update={"hair": hair, "wears": (*wears, name)})


def dress(form: Form, edit: Edit) -> Outcome:
    """Puts one part on a hero, or takes it off."""
    member = form.party.get(edit.at[1]) if isinstance(edit.at[1], int) else None
    if not member or not (old := member.character.appearance):
        raise PrintgenError(words().refused.gone)
    key, name = str(edit.at[-1]), str(edit.values.get("name"))
    if edit.values.get("on") is False:
        return Outcome([Change(edit.at, [one for one in old.wears if one != name])])
    new = with_part(_wardrobe(form), old, key, name)
    off = [_label(form, "wears", one) for one in old.wears if one not in new.wears]
    if key == "wears" and new.hair != old.hair:
        off.append(_label(form, "hair", old.hair))
    before, after = old.model_dump(mode="json"), new.model_dump(mode="json")
    changed = {part: value for part, value in after.items() if value != before[part]}
    said = words().looks("took_off", things=", ".join(off)) if off else ""
    return Outcome(changes_under(edit.at[:3], changed), said=said)


def dress_up(form: Form, edit: Edit) -> Outcome:
    """Gives a hero a whole new appearance."""
    said = words().looks.dressed_anew if form.top.down(edit.at).value else ""
    return Outcome([Change(edit.at, any_appearance())], said=said)


ACTIONS: dict[str, Action] = {"dress": dress, "dress-up": dress_up}
