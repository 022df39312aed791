"""The numbers on a Rocket House character's form, and moving them to another setting."""

from printgen.rules.member import Member
from printgen.rules.model import find
from printgen.rules.rocket_house import RocketHouse
from printgen.rules.rocket_house.ratings import AVERAGE, MOST_DICE
from printgen.rules.rocket_house.setting import Setting
from printgen.web.editor.changes import Change, Outcome, Wish
from printgen.web.editor.form import Form
from printgen.web.editor.heroes import member_at


def rules(member: Member) -> dict[str, object]:
    return {"average": AVERAGE, "most_dice": MOST_DICE}


def move_setting(form: Form, wish: Wish) -> Outcome:
    """The traits and powers that the new setting lacks are left behind."""
    game, typed = member_at(form, wish).game, form.top.down(wish.at[:2])
    assert isinstance(game, RocketHouse)
    setting = game.setting(Setting(name=str(wish.value)))
    known = setting.trait_names + setting.power_names
    left = [one for key in ("traits", "powers") for one in typed[key].children if not find(one.key, known)]
    return Outcome([Change(wish.at, setting.name), *(Change(one.way, None) for one in left)])
