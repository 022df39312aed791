"""Questions for a SIPS character."""

import click

from printgen.cli.common import counted
from printgen.cli.prompts import choose, number, words
from printgen.core.findings import listed
from printgen.core.model import RANDOM, find
from printgen.games.sips.rules.game import Sips
from printgen.games.sips.rules.stages import (
    POWER_DICE,
    STAGE_SPELLINGS,
    STAGES,
    USUAL_ATTRIBUTES,
    Stage,
)

RANDOM_OPTIONS = [
    click.Option(
        ["--stage"],
        type=STAGE_SPELLINGS.among(STAGES),
        metavar="STAGE",
        help=f"With --random in SIPS: {listed(STAGES, 'or')}.",
    )
]


def ask(game: Sips) -> dict[str, object]:
    """The keys of a character file, from the answers to questions."""
    stages = {str(name): stage for name, stage in STAGES.items()}
    name = choose("How grown up are they?", stages, "child")
    return {
        "stage": name,
        "attributes": _attributes(game, stages[name]),
        "skills": _skills(game, stages[name]),
        "power": _power(),
    }


def _attributes(game: Sips, stage: Stage) -> dict[str, str]:
    click.echo("\nShare out the dice. The bigger the die, the better they are at it.")
    left, given = [f"d{faces}" for faces in stage.dice(with_thoughts=False)], {}
    for key in USUAL_ATTRIBUTES:
        about = game.content.attributes[key]
        die = left[0]
        if len(set(left)) > 1:
            die = choose(f"{about.name}: {about.covers}", left, left[-1])
        given[str(key)] = die
        left.remove(die)
        click.echo(f"  {about.name} {die}: {about.describe(int(die[1:]))}.")
    return given


def _skills(game: Sips, stage: Stage) -> object:
    skills: dict[str, int] = {}
    if stage.skill_points:
        ideas = ", ".join(game.content.skills.suggested)
        click.echo(f"\nSkills can be anything. Some ideas: {ideas}.")
    while left := stage.skill_points - sum(skills.values()):
        enter = "to stop" if skills else "for a surprise"
        skill = words(f"A skill ({counted(left, 'point')} left; Enter {enter})")
        if not skill:
            return skills or RANDOM
        skill = find(skill, skills) or skill
        most = min(stage.highest_rank, left + skills.get(skill, 0))
        skills[skill] = number("How good at it?", 1, most, most) if most > 1 else 1
    return skills or None


def _power() -> object:
    if not (name := words("\nTheir super power (Enter for a surprise)")):
        return RANDOM
    broad = "A power that helps all the time gets a small die"
    click.echo(f"{broad}; one that is good for one thing gets a big one.")
    return {"name": name, "die": choose("Its die", (f"d{faces}" for faces in POWER_DICE), "d8")}
