"""Recording what a SIPS hero earned in play: marks, the tests that they lead to, and new skills."""

from collections.abc import Iterator, Sequence

from printgen.core.findings import Keys
from printgen.core.game import GROWTH_KEYS
from printgen.core.model import find
from printgen.games.sips.rules import growth
from printgen.games.sips.rules.character import SipsCharacter
from printgen.web.editor.changes import Change, Edit, Outcome
from printgen.web.editor.fields import Field, matches
from printgen.web.editor.form import Form
from printgen.web.editor.heroes import member_at
from printgen.web.editor.wording import words


def _track(form: Form, edit: Edit) -> tuple[SipsCharacter, growth.Track]:
    member = member_at(form, edit)
    track = growth.track_named(str(edit.at[-1]), member.character, member.game.options)
    return member.character, track


def _grown(edit: Edit, old: SipsCharacter, new: SipsCharacter) -> list[Change]:
    changes = []
    for key in GROWTH_KEYS:
        if getattr(old, key) != getattr(new, key):
            tally = getattr(new, key).model_dump(exclude_defaults=True)
            changes.append(Change((*edit.at[:2], key), tally or None))
    return changes


def mark(form: Form, edit: Edit) -> Outcome:
    """Adds a mark to a skill or an attribute, or takes one away."""
    character, track = _track(form, edit)
    more = 1 if edit.values.get("by") == 1 else -min(track.marks, 1)
    return Outcome(_grown(edit, character, growth.with_marks(character, track, more)))


def test(form: Form, edit: Edit) -> Outcome:
    """Records a test for growth. The child rolls a real die, and the parent says how it went."""
    character, track = _track(form, edit)
    if not track.test_is_due:
        return Outcome()
    after = growth.after_test(character, track, track.needs if edit.value else 0)
    said = words().sips("grew" if edit.value else "stayed", name=edit.label)
    return Outcome(_grown(edit, character, after), said=said)


def learn(form: Form, edit: Edit) -> Outcome:
    """Gives a hero the new skill that was typed."""
    character, name = member_at(form, edit).character, " ".join((edit.text or "").split())
    if not name:
        return Outcome()
    return Outcome(_grown(edit, character, growth.with_new_skill(character, name)))


def follow(form: Form, change: Change) -> Iterator[Change]:
    """The growth that has to go when a skill or an attribute does."""
    hero = form.top.down(change.at[:2])
    if change.value is None and matches(change.at, ("characters", "*", "skills", "*")):
        for key in GROWTH_KEYS:
            yield from _removed(hero[key]["skills"], change.at[3:])
    elif change.value is None:
        yield from _removed(hero["marks"]["skills"], _skills_lost(hero, change.at))
    elif matches(change.at, ("characters", "*", "attributes")) and isinstance(change.value, dict):
        for key in GROWTH_KEYS:
            tallies = hero[key]["attributes"].children
            yield from (Change(one.way, None) for one in tallies if not find(one.key, change.value))


def _skills_lost(hero: Field, emptied: Keys) -> list[str | int]:
    """The skills that the hero no longer has at all, once that field is emptied."""
    bought = [one.key for one in hero["skills"].children]
    earned = [one.key for one in hero["earned"]["skills"].children]
    if matches(emptied, ("characters", "*", "skills")):
        return [name for name in bought if not find(name, earned)]
    if matches(emptied, ("characters", "*", "earned", "skills", "*")):
        return [] if find(emptied[-1], bought) else [emptied[-1]]
    return []


def _removed(tallies: Field, names: Sequence[str | int]) -> list[Change]:
    return [Change(one.way, None) for one in tallies.children if find(one.key, names)]
