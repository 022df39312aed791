"""The ladders and prices on a Chop Chop character's form, and changing their job."""

from printgen.core.member import Member
from printgen.core.model import plain
from printgen.games.chop_chop.rules import hero
from printgen.games.chop_chop.rules.game import ChopChop
from printgen.games.chop_chop.rules.ladders import STATS
from printgen.games.chop_chop.rules.models import MOST_POINTS
from printgen.scenario.game_night import GameNight
from printgen.web.editor.changes import Edit, Outcome, changes_under
from printgen.web.editor.controls import Controls
from printgen.web.editor.form import Form
from printgen.web.editor.heroes import member_at
from printgen.web.editor.wording import words


def _hero_values(member: Member) -> dict[str, object]:
    assert isinstance(member.game, ChopChop)
    owned = member.game.hero(member.character).possessions
    return {
        "usual_things": list(map(member.game.content.thing_names.english, owned)),
        "stats": STATS,
        "nothing": hero.NOTHING,
        "most_points": MOST_POINTS,
        "profession_price": hero.PROFESSION_PRICE,
        "step_price": hero.STEP_PRICE,
        "hero_point_price": hero.HERO_POINT_PRICE,
        "skill_prices": {level: price for level, price in hero.SKILL_PRICES.items() if price},
        "gift_prices": {"abilities": ("use", hero.ABILITY_PRICES), "powers": ("strength", hero.POWER_PRICES)},
    }


def _change_job(form: Form, edit: Edit) -> Outcome:
    """What was learned in the old job goes with it."""
    member = member_at(form, edit)
    character, job = member.character, member.game.content.professions.get(edit.value)
    if plain(character.profession) == plain(edit.value):
        return Outcome()
    names = member.game.content.thing_names
    main_skill = names.english(job.main_skills[0]) if job and job.main_skills[1:] else None
    related = tuple(map(names.english, job.related)) if job else ()
    lost = [name for name in (character.main_skill, *character.related) if name and name not in (main_skill, *related)]
    changes = {"profession": edit.value, "main_skill": main_skill, "related": related or None}
    said = words()["chop-chop"]("job_left", skills=", ".join(map(names.printed, lost))) if lost else ""
    return Outcome(changes_under(edit.at[:2], changes), said=said)


def _stakes(night: GameNight) -> dict[str, str]:
    game = night.game(ChopChop)
    return {stat: game.word(stat) for stat in STATS} if game and game in night.played else {}


CONTROLS = Controls(
    _hero_values, kept_by_surprise=("build_points",), stakes=_stakes, actions={"change-job": _change_job}
)
