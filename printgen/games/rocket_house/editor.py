"""The numbers on a Rocket House character's form, and moving them to another setting."""

from printgen.core.member import Member
from printgen.core.model import plain
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.models import SPECIAL_DICE
from printgen.games.rocket_house.rules.ratings import AVERAGE, MOST_DICE
from printgen.games.rocket_house.rules.setting import Setting
from printgen.scenario.game_night import GameNight
from printgen.web.editor.changes import Change, Edit, Outcome
from printgen.web.editor.controls import Controls
from printgen.web.editor.form import Form
from printgen.web.editor.heroes import member_at
from printgen.web.editor.wording import words


def _hero_values(member: Member) -> dict[str, object]:
    return {"average": AVERAGE, "most_dice": MOST_DICE, "special_dice": SPECIAL_DICE}


def _setting_of(member: Member) -> Setting:
    assert isinstance(member.game, RocketHouse)
    return member.game.hero(member.character).setting


def _name_to_write(member: Member, setting: Setting) -> str:
    return str(member.game.content.setting_names.english(setting.name))


def _move_setting(form: Form, edit: Edit) -> Outcome:
    """Moves a hero. The traits and powers that the new setting lacks are put away till later."""
    member, typed = member_at(form, edit), form.top.down(edit.at[:2])
    assert isinstance(member.game, RocketHouse)
    old, setting = _setting_of(member), member.game.setting(Setting(name=str(edit.value)))
    if plain(setting.name) == plain(old.name):
        return Outcome()
    way = typed["setting"]["name"].way if typed["setting"].children else edit.at
    changes = [Change(way, _name_to_write(member, setting))]
    known = setting.trait_names + setting.power_names
    left, put_away = [], {}
    for rated in (typed["traits"], typed["powers"]):
        kept = dict(form.put_away(rated) or {})
        for name in list(kept):
            if setting.names.find(name, known):
                changes.append(Change(rated[name].way, kept.pop(name)))
        for one in rated.children:
            if not setting.names.find(str(one.key), known):
                changes.append(Change(one.way, None))
                kept[one.key] = one.value
                left.append(old.names.printed(str(one.key)))
        put_away[rated.id] = kept or None
    said = words()["rocket-house"]("left_behind", things=", ".join(left)) if left else ""
    return Outcome(changes, said=said, put_away=put_away)


def _set_budget(form: Form, edit: Edit) -> Outcome:
    """Sets a hero's budget. It belongs to a setting, so theirs is named beside it."""
    own = form.top.down(edit.at[:-1])
    if edit.value is None:
        return Outcome([Change(edit.at, None)])
    if isinstance(own.value, dict):
        return Outcome([Change(edit.at, edit.value)])
    member = member_at(form, edit)
    name = _name_to_write(member, _setting_of(member))
    return Outcome([Change(own.way, {"name": name, "budget": edit.value})])


def _stakes(night: GameNight) -> dict[str, str]:
    game = night.game(RocketHouse)
    if not game or game not in night.played:
        return {}
    english = game.content.state_names.english
    return {english(state.name): state.name for state in game.content.states.values()}


CONTROLS = Controls(
    _hero_values,
    kept_by_surprise=("setting",),
    stakes=_stakes,
    actions={"move-setting": _move_setting, "set-budget": _set_budget},
    short_forms={("characters", "*", "setting"): "name"},
)
