"""`printgen journal`."""

import json
from pathlib import Path

import click

from printgen.cli.common import FILE, json_option, styled
from printgen.core.findings import listed
from printgen.core.problems import PrintgenError
from printgen.inputs.disk import Disk
from printgen.inputs.names import is_journal, relative_name
from printgen.journal.endings import record_ending
from printgen.journal.store import Stored, read_journal
from printgen.journal.summary import HeroSummary, WeekSummary, heroes_in, weeks_in
from printgen.journal.week import open_week


@click.command()
@click.argument("file", type=FILE)
@click.option("--ending", metavar="ID", help="Record or correct how FILE's night ended.")
@json_option
def journal(file: Path, ending: str | None, as_json: bool) -> None:
    """Show a family's heroes and weeks. FILE is any of the weeks, or the journal itself."""
    if ending:
        record_ending(file, ending, Disk())
    stored = _journal_of(file)
    heroes, weeks = heroes_in(stored.journal), weeks_in(stored, Disk())
    if as_json:
        hero_fields = [_hero_fields(hero) for hero in heroes]
        week_fields = [_week_fields(week, stored.path.parent) for week in weeks]
        click.echo(json.dumps({"heroes": hero_fields, "weeks": week_fields}, indent=2))
    elif weeks:
        _show(heroes, weeks)
    else:
        begin = f'Its journal begins when you run: printgen build "{file}"'
        click.echo(f'Nothing is recorded of "{file}" yet. {begin}')


def _journal_of(file: Path) -> Stored:
    if not file.is_file():
        raise PrintgenError(f'There is no file called "{file}".')
    return read_journal(file.absolute()) if is_journal(file) else open_week([file]).stored


def _hero_fields(hero: HeroSummary) -> dict[str, object]:
    return {"id": hero.id, "name": hero.name, "player": hero.player, "keepsakes": hero.keepsakes}


def _week_fields(week: WeekSummary, folder: Path) -> dict[str, object]:
    return {
        "file": relative_name(week.path, folder),
        "adventure": week.adventure,
        "ending": week.ending,
        "mission": week.mission,
        "heroes": week.heroes,
        "printed": week.is_printed,
    }


def _show(heroes: list[HeroSummary], weeks: list[WeekSummary]) -> None:
    for hero in heroes:
        click.echo(_hero_line(hero))
    click.echo()
    for week in weeks:
        title = f"{styled(week.title, bold=True)} " if week.title else ""
        click.echo(f"Week {week.number}: {title}({', '.join(_notes(week))})")
    with_files = [week for week in weeks if week.has_file]
    if with_files:
        last = with_files[-1]
        command = "next" if last.is_printed else "build"
        click.echo(f'\nTo go on, run: printgen {command} "{relative_name(last.path, Path.cwd())}"')


def _hero_line(hero: HeroSummary) -> str:
    parts = [styled(hero.name, bold=True)]
    if hero.player:
        parts.append(f"played by {hero.player}")
    if hero.has_left:
        parts.append("has left")
    if hero.keepsakes:
        parts.append(f"has {listed(hero.keepsakes)}")
    return ", ".join(parts)


def _notes(week: WeekSummary) -> list[str]:
    notes = [relative_name(week.path, Path.cwd()) + ("" if week.has_file else " is gone")]
    if week.mission:
        notes.append(f"mission {week.mission}")
    if week.away:
        notes.append(f"without {listed(week.away)}")
    if week.ending:
        notes.append(f"ending: {week.endings.get(week.ending, week.ending)}")
    if not week.is_printed:
        notes.append("not printed yet")
    return notes
