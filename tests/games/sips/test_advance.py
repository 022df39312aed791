from pathlib import Path

import pytest

from printgen.inputs.bundled import template_file
from printgen.journal.week import open_week
from tests.cli.sips_family import NIGHT, ZOE


def text(name):
    return Path(name).read_bytes().decode()


def character(name):
    night = open_week([Path("night.yaml")]).load()
    assert not night.problems
    return next(member.character for member in night.party if member.character.name == name)


def test_growth_is_added_and_the_rest_of_the_file_is_untouched(family):
    family("advance zoe.yaml --mark hide --mark hide --passed hide --rolled 3 --mark animals --new-skill Art")
    assert text("zoe.yaml") == ZOE + "earned:\n  skills:\n    Art: 1\n    Hide: 1\nmarks:\n  skills:\n    Animals: 1\n"
    assert character("Zoë").ranks == {"Animals": 3, "No": 2, "Hide": 3, "Art": 1}


def test_marks_add_up_from_one_game_to_the_next(family):
    family("advance zoe.yaml --mark no --mark no")
    family("advance zoe.yaml --mark no --rolled 2")
    assert text("zoe.yaml") == ZOE


def test_a_seed_repeats_the_tests_and_a_dry_run_saves_nothing(family):
    line = "advance zoe.yaml --dry-run --seed 4" + " --mark hide" * 12
    assert family(line) == family(line)
    assert text("zoe.yaml") == ZOE


def test_a_character_in_a_scenario_is_saved_where_it_was_typed(family):
    family("advance night.yaml --who max --mark sports")
    family("advance night.yaml --who zoë --mark hide")
    assert text("night.yaml") == NIGHT.replace("die: d8}\n", "die: d8}\n    marks:\n      skills:\n        Sports: 1\n")
    assert character("Zoë").marks.skills == {"Hide": 1}


def test_the_scenarios_options_apply(family):
    Path("night.yaml").write_bytes(f"{NIGHT}learning_through_failure: yes\nsuper_heroic: d8\n".encode())
    marks = " --failed body" * 5 + " --failed hide" * 3
    family(f"advance zoe.yaml --scenario night.yaml --passed animals {marks} --rolled 4 --rolled 8")
    zoe = character("Zoë")
    assert (zoe.dice["body"], zoe.ranks["Hide"], zoe.marks.skills) == (6, 3, {})


def test_a_rolled_hero_grows_in_the_journal_and_stays_as_they_were_rolled(family):
    before = character("Ada")
    family("advance night.yaml --who ada --mark feet --seed 99")
    after = character("Ada")
    assert (text("night.yaml"), after.marks.attributes) == (NIGHT, {"feet": 1})
    assert (after.dice, after.ranks, after.power) == (before.dice, before.ranks, before.power)


def test_a_character_that_is_rolled_afresh_each_time_is_refused(family):
    Path("night.yaml").write_bytes(NIGHT.replace("seed: 7\n", "").encode())
    assert "no journal" in family("advance night.yaml --who ada --mark feet", status=1)


def test_questions_record_marks_real_rolls_and_new_skills(family):
    family("advance zoe.yaml", answers="1\n\n3\n4\nhide\nSwimming\n\n")
    zoe = character("Zoë")
    assert (zoe.marks.skills, zoe.earned.skills) == ({"Animals": 1}, {"Hide": 1, "Swimming": 1})


def test_an_interruption_loses_no_answer_and_the_test_waits(family):
    assert "no answer is lost" in family("advance zoe.yaml", answers="1\n3\n", status=1)
    assert character("Zoë").marks.skills == {"Animals": 1, "No": 3}
    family("advance zoe.yaml", answers="4\n\n\n\n\n")
    assert character("Zoë").ranks["No"] == 3


def test_uneven_awards_get_a_reminder(family):
    assert "Max's turn" in family("advance night.yaml --who mia --new-skill Art --new-skill Seek")


@pytest.mark.parametrize(
    ("mistake", "says"),
    [
        ("--mark hid", 'Did you mean "Hide"'),
        ("--mark body", "growing_up"),
        ("--new-skill hide", "already"),
        ("--new-skill " + "x" * 200, "letters"),
        ("--rolled 3", "No test was due"),
        ("--mark hide --mark hide --rolled 5", "can't show 5"),
    ],
)
def test_a_mistake_in_one_option_changes_nothing(family, mistake, says):
    assert says in family(f"advance zoe.yaml --mark hide {mistake}", status=1)
    assert text("zoe.yaml") == ZOE


def test_the_starter_has_no_problems_and_its_characters_can_grow(family):
    Path("night.yaml").write_bytes(template_file("starters", "sips.yaml").read_bytes())
    family("advance night.yaml --who juno --mark art")
    assert character("Juno").marks.skills == {"Art": 1}


def test_a_hero_who_was_advanced_elsewhere_meanwhile_is_not_saved_over(family, monkeypatch):
    def answer_after_another_terminal(question, *_, **__):
        if "Hide" not in question:
            return 0
        Path("zoe.yaml").write_text(Path("zoe.yaml").read_text("utf-8") + "earned: {skills: {Art: 1}}\n", "utf-8")
        return 1

    monkeypatch.setattr("click.prompt", answer_after_another_terminal)
    assert "since it was read" in family("advance zoe.yaml", status=1)
    assert "Art: 1" in Path("zoe.yaml").read_text("utf-8")
