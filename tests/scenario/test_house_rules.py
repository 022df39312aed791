import pytest

LAWBREAKERS = {
    "sips": """
        name: Rascal
        stage: younger
        attributes: {smile: d100, body: d3, heart: d100, thoughts: d2}
        skills: {Art: 100, Hide: 0, Juggling Jelly: 37}
        power: {name: Everything, die: d7}
        earned: {skills: {Art: 100, New: 100}, attributes: {smile: 100, feet: 100}}
        marks: {skills: {Art: 100, Unknown: 9}, attributes: {body: 100, hands: 3}}
    """,
    "rocket-house": """
        name: Rascal
        traits: {Willpower: 20, Strength: 20, Athletics: 1, Juggling Jelly: 19}
    """,
    "chop-chop": """
        name: Rascal
        build_points: 0
        profession: doctor
        related: [Baking, Climbing, Juggling Jelly, Singing, Biology]
        skills: {Climbing: superhero, Baking: master, Flying: not possible}
        stats: {wealth: rich}
        hero_points: 50
        abilities: [{name: Hears ghosts, use: always}, {name: Hears ghosts, use: adventure}]
        powers: [{name: Everything, strength: overriding}]
    """,
}


@pytest.mark.parametrize("system", LAWBREAKERS)
def test_a_character_who_breaks_every_rule_still_prints(write, build, system):
    for sheet in ("words", "pictures", "card"):
        lines = [
            f"system: {system}",
            f"sheet: {sheet}",
            "house_rules: true",
            *map(str.strip, LAWBREAKERS[system].splitlines()),
        ]
        write("\n".join(lines), f"{sheet}.yaml")
    built = build("characters: [words.yaml, pictures.yaml, card.yaml]", only=["sheets", "guide"])
    assert built.kit.warnings
    assert built["sheets"].text.count("Rascal") >= 3
    assert built["sheets"].faults() == []
