import pytest

PARTY = """
characters:
  - system: sips
    name: Wren
    attributes: {smile: d12, body: d4, heart: d10, hands: d6, feet: d8}
    skills: {Animals: 3, Stories: 2, Hide: 2}
    power: {name: Talks to owls, die: d10}
  - system: sips
    name: Bo
    attributes: {smile: d4, body: d12, heart: d10, hands: d6, feet: d8}
    skills: {Sports: 3, Stories: 2, Hide: 2}
    power: {name: Bounces, die: d10}
"""
CHAT = "{name: Chat, attribute: smile, difficulty: 4}"
LIFT = "{name: Lift, attribute: body, difficulty: 6, skills: [Sports], consequence: Tired}"


def adventure(*tasks, party=PARTY):
    return f"{party}scenes:\n  - name: The barn\n    read: Something snores.\n    tasks: [{', '.join(tasks)}]\n"


def test_an_unknown_consequence_is_an_error(check):
    (problem,) = [one for one in check(adventure(CHAT, LIFT.replace("Tired", "Tyred"))) if one.severity == "error"]
    assert (problem.line, problem.fix) == (15, 'Did you mean "Tired"?')


def test_a_task_that_nobody_can_pass_is_a_warning(check):
    (problem,) = check(adventure(CHAT, LIFT, "{name: Knit, attribute: hands, difficulty: 7}"))
    assert (problem.severity, problem.message) == ("warning", 'Nobody in the party can pass "Knit".')


def test_a_child_who_is_never_the_best_is_a_warning(check):
    (problem,) = check(adventure(CHAT))
    assert (problem.severity, problem.message) == ("warning", "Bo is never the best at anything in this adventure.")


def test_in_a_mixed_party_each_task_goes_to_the_game_that_it_fits(build):
    mixed = PARTY + "  - {system: rocket-house, name: Fern, traits: {Strength: 4}}\n"
    heave = "{name: Heave, attribute: Strength, difficulty: 3}"
    text = build(adventure(CHAT, LIFT, heave, party=mixed), only="guide")["guide"].pages[0].text
    assert "Chat Wren: roll the d12, reach 4" in text
    assert "Heave Fern: roll 4 dice against 3" in text
    assert text.count("Fern:") == 1


def test_a_task_in_a_game_that_nobody_knows_is_an_error(check):
    problems = check(adventure(CHAT, LIFT, "{name: Knit, system: spis}"))
    assert [(one.severity, one.fix) for one in problems] == [("error", 'Did you mean "sips"?')]


def test_a_task_with_an_error_brings_no_warning_about_who_is_best(check):
    assert [one.severity for one in check(adventure(CHAT, LIFT.replace("body", "bdy")))] == ["error"]


def test_an_adult_with_no_numbers_does_not_outshine_the_children(check):
    assert check(adventure(CHAT, LIFT, party=PARTY + "  - {system: sips, name: Gran, stage: adult}\n")) == []


@pytest.mark.parametrize(
    ("helps", "meant"),
    [
        ("attribute: feet, difficulty: 3, skills: [Camping, Animls]", "Animals"),
        ("attribute: feet, difficulty: 3, powers: [Talks to owl]", "Talks to owls"),
        ("skills: [Bakeing]", "Baking"),
        ("powers: [Hears ghost]", "Hears ghosts"),
    ],
)
def test_a_near_miss_for_somebodys_skill_or_power_is_a_warning(check, helps, meant):
    dot = "  - {system: chop-chop, name: Dot, skills: {Baking: master}, abilities: [Hears ghosts]}\n"
    *_, problem = check(adventure(CHAT, LIFT, "{name: Bake}", f"{{name: Try, {helps}}}", party=PARTY + dot))
    assert (problem.severity, problem.fix) == ("warning", f'Did you mean "{meant}"?')


@pytest.mark.parametrize(("traits", "problems"), [("{Sailing: 4}", 0), ("{Sailing: 4, Flying: 1}", 1)])
def test_a_task_may_use_a_trait_of_a_characters_own_setting(check, traits, problems):
    peg = f"characters: [{{system: rocket-house, setting: {{name: Cove, traits: [Sailing]}}, traits: {traits}}}]\n"
    assert len(check(adventure("{name: Tack, attribute: Sailing}", party=peg))) == problems
