"""The ladders and prices on a Chop Chop character's form, and changing their job."""

from dataclasses import replace

from printgen.core.member import Member
from printgen.core.model import plain
from printgen.games.chop_chop.rules import hero
from printgen.games.chop_chop.rules.game import ChopChop
from printgen.games.chop_chop.rules.ladders import STATS
from printgen.games.chop_chop.rules.models import MOST_POINTS
from printgen.scenario.game_night import GameNight
from printgen.web.editor.changes import Change, Edit, Outcome, changes_under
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
        "gift_prices": {
            "abilities": ("use", hero.ABILITY_PRICES),
            "powers": ("strength", hero.POWER_PRICES),
        },
    }


def _change_job(form: Form, edit: Edit) -> Outcome:
    """Gives a hero another job. What was learned in the old one goes with it."""
    member = member_at(form, edit)
    character, job = member.character, member.game.content.professions.get(edit.value)
    if job and plain(character.profession) == plain(edit.value):
        return Outcome()
    names = member.game.content.thing_names
    main_skill = names.english(job.main_skills[0]) if job and job.main_skills[1:] else None
    related = tuple(map(names.english, job.related)) if job else ()
    old_skills = filter(None, (character.main_skill, *character.related))
    lost = [names.printed(name) for name in old_skills if name not in (main_skill, *related)]
    changes = {"profession": edit.value, "main_skill": main_skill, "related": related or None}
    said = words()["chop-chop"]("job_left", skills=", ".join(lost)) if lost else ""
    return Outcome(changes_under(edit.at[:2], changes), said=said)


def _type_job(form: Form, edit: Edit) -> Outcome:
    """An empty box means no job. The job's skills are put away until another is typed."""
    typed, job = form.top.down(edit.at[:2]), (edit.text or "").strip()
    skills = [typed["main_skill"], typed["related"]]
    if not job:
        leaving = _change_job(form, edit._replace(value=None))
        return replace(leaving, put_away={field.id: field.value for field in skills})
    changes = [Change(edit.at, job)]
    for field in skills:
        if field.value is None and form.put_away(field):
            changes.append(Change(field.way, form.put_away(field)))
    return Outcome(changes, put_away={field.id: None for field in skills})


def _stakes(night: GameNight) -> dict[str, str]:
    game = night.game(ChopChop)
    if not game or game not in night.played:
        return {}
    return {stat: game.word(stat) for stat in STATS}


CONTROLS = Controls(
    _hero_values,
    kept_by_surprise=("build_points",),
    stakes=_stakes,
    typing={("characters", "*", "profession"): _type_job},
    actions={"change-job": _change_job},
)
