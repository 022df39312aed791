"""Recording what a SIPS hero earned in play: marks, the tests that they lead to, and new skills."""

from collections.abc import Iterator

from printgen.core.model import find
from printgen.games.sips.rules import growth
from printgen.games.sips.rules.character import SipsCharacter
from printgen.web.editor.changes import Change, Edit, Outcome
from printgen.web.editor.fields import matches
from printgen.web.editor.form import Form
from printgen.web.editor.heroes import member_at
from printgen.web.editor.wording import words


def _track(form: Form, edit: Edit) -> tuple[SipsCharacter, growth.Track]:
    member = member_at(form, edit)
    return member.character, growth.track_named(str(edit.at[-1]), member.character, member.game.options)


def _grown(edit: Edit, old: SipsCharacter, new: SipsCharacter) -> list[Change]:
    keys = [key for key in ("earned", "marks") if getattr(old, key) != getattr(new, key)]
    return [Change((*edit.at[:2], key), getattr(new, key).model_dump(exclude_defaults=True) or None) for key in keys]


def mark(form: Form, edit: Edit) -> Outcome:
    character, track = _track(form, edit)
    more = 1 if edit.values.get("by") == 1 else -min(track.marks, 1)
    return Outcome(_grown(edit, character, growth.with_marks(character, track, more)))


def test(form: Form, edit: Edit) -> Outcome:
    """The child rolls a real die, and the parent says how it went."""
    character, track = _track(form, edit)
    if not track.test_is_due:
        return Outcome()
    after = growth.after_test(character, track, track.needs if edit.value else 0)
    return Outcome(
        _grown(edit, character, after), said=words().sips("grew" if edit.value else "stayed", name=edit.label)
    )


def learn(form: Form, edit: Edit) -> Outcome:
    character, name = member_at(form, edit).character, " ".join((edit.text or "").split())
    return Outcome(_grown(edit, character, growth.with_new_skill(character, name)) if name else [])


def follow(form: Form, change: Change) -> Iterator[Change]:
    """Marks go with their skill or attribute, once a hero has nothing left of it."""
    hero = form.top.down(change.at[:2])
    bought = [str(one.key) for one in hero["skills"].children]
    earned = [str(one.key) for one in hero["earned"]["skills"].children]
    gone: list[str] = []
    if change.value is None and matches(change.at[:3], ("characters", "*", "skills")) and len(change.at) < 5:
        gone = [name for name in map(str, change.at[3:] or bought) if not find(name, earned)]
    elif change.value is None and matches(change.at, ("characters", "*", "earned", "skills", "*")):
        gone = [] if find(change.at[-1], bought) else [str(change.at[-1])]
    yield from (Change(one.way, None) for one in hero["marks"]["skills"].children if find(one.key, gone))
    if matches(change.at, ("characters", "*", "attributes")) and isinstance(change.value, dict):
        tallies = [one for key in ("earned", "marks") for one in hero[key]["attributes"].children]
        yield from (Change(one.way, None) for one in tallies if not find(one.key, change.value))
