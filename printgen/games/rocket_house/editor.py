"""The numbers on a Rocket House character's form, and moving them to another setting."""

from printgen.core.member import Member
from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.ratings import AVERAGE, MOST_DICE
from printgen.games.rocket_house.rules.setting import Setting
from printgen.web.editor.changes import Change, Edit, Outcome
from printgen.web.editor.controls import Controls
from printgen.web.editor.form import Form
from printgen.web.editor.heroes import member_at


def _hero_values(member: Member) -> dict[str, object]:
    return {"average": AVERAGE, "most_dice": MOST_DICE}


def _move_setting(form: Form, edit: Edit) -> Outcome:
    """The traits and powers that the new setting lacks are left behind."""
    game, typed = member_at(form, edit).game, form.top.down(edit.at[:2])
    assert isinstance(game, RocketHouse)
    setting = game.setting(Setting(name=str(edit.value)))
    known = setting.trait_names + setting.power_names
    left = [
        one
        for key in ("traits", "powers")
        for one in typed[key].children
        if not setting.names.find(str(one.key), known)
    ]
    return Outcome(
        [Change(edit.at, game.content.setting_names.english(setting.name)), *(Change(one.way, None) for one in left)]
    )


CONTROLS = Controls(_hero_values, kept_by_surprise=("setting",), actions={"move-setting": _move_setting})
