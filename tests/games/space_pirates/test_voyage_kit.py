"""The printed missions."""

import re

import pytest

import printgen
from printgen.games.space_pirates.rules.game import SpacePirates
from printgen.inputs.content import ContentFiles
from printgen.kit.plan import plan_kit
from printgen.scenario.load import load
from tests.pdfs import Pdf

NAMES = ["Ida", "Ole", "Maria Magdalena de los Santos y Gonzalez", "Αλέξανδρος"]


def scenario(mission=1, crew=2, top="paper: a4", ship="standard"):
    section = f"{{mission: {mission}, ship: {ship}, crew: [{', '.join(NAMES[:crew])}]}}"
    return f"{{seed: 1, {top}, space_pirates: {section}}}"


def words(text):
    """Anything with a letter in it, between spaces."""
    return [word for word in text.split() if re.search(r"[^\W\d]", word)]


@pytest.mark.parametrize(("crew", "paper"), [(1, "a4"), (4, "letter")])
def test_the_starter_is_five_sheets_with_few_cuts_and_no_glue(build, write, crew, paper):
    night = scenario(crew=crew, top=f"paper: {paper}")
    kit = build(night)["kit"]
    assert (len(kit.pages), kit.faults()) == (5, [])
    assert "glue" not in kit.text.lower().replace("no glue", "")
    work = [job for part in plan_kit([write(night)]).parts.values() for job in part.cutting]
    assert 12 < sum(job.cuts for job in work) <= 25
    assert not any(job.joins or job.folds for job in work)


def test_the_starters_set_up_and_rules_are_short_and_describe_this_game(build):
    ready, rules = build(scenario(), only=["guide"])["guide"].pages
    set_up = ready.text[ready.text.index("Get ready") : ready.text.index("If you win")]
    assert len(words(set_up)) + len(words(rules.text.partition("Simulated crews")[0])) <= 235
    for said in ("Wake up, Ida and Ole!", "rooms 1, 2, 4, 10 and 11", "3 toy pirates", "Star chart"):
        assert said in ready.text
    for said in ("Up to 3 rooms", "1 Pirate here?", "2 In Weapons?", "3 In Pilot?", "4 Anywhere else?", "3 cells"):
        assert said in rules.text


@pytest.mark.parametrize(("ship", "weeks"), [("standard", 12), ("random", 4)])
def test_week_after_week_a_mission_prints_only_the_rules_so_far_and_its_secret(write, command, tmp_path, ship, weeks):
    file = write(f"space_pirates: {{rules: starter, crew: [Ida, Ole], ship: {ship}}}")
    printgen.build(file, output=tmp_path / "1")
    for mission in range(2, weeks + 1):
        assert command("next", str(file)).exit_code == 0
        file = tmp_path / f"night-{mission}.yaml"
        printgen.build(file, output=tmp_path / str(mission))
        kit = Pdf(tmp_path / str(mission) / "kit.pdf")
        rules, secret = kit.pages
        assert f"Mission {mission}: all the rules so far" in rules.text
        assert f"Top secret: mission {mission}" in secret.text
        assert kit.faults() == []


def test_the_secrets_hold_every_card_that_the_simulated_pirates_draw(build, write):
    setup = load([write(scenario(12))]).game(SpacePirates).setup
    pdfs = build(scenario(12), only=["guide", "pirate-cards"])
    cut_out = " ".join(page.text for page in (*pdfs["guide"].pages[2:], *pdfs["pirate-cards"].pages))
    cut_out = cut_out.replace("and Grab!", "")  # which ends a question
    files = ContentFiles()
    old, new = files.words("pirate-starter").cards, files.words("pirate-voyage").cards
    names = {"grab": old.raid.name} | {deed: new[deed].name for deed in new}
    deeds = [card.deed for card in setup.rulebook.cards]
    for deed in set(deeds):
        assert cut_out.count(names.get(deed) or old[deed].name) == deeds.count(deed), deed


def test_a_new_rule_takes_60_words_or_fewer():
    missions = ContentFiles().words("pirate-voyage").missions
    for name in list(missions)[1:]:
        assert sum(len(step.text.split()) for step in missions[name].rule) <= 60, name


@pytest.mark.parametrize(
    "top", ["language: de, paper: letter", "language: es, ink: outline", "language: fr, large_print: true"]
)
def test_every_secret_prints_within_the_margins_and_the_rules_keep_to_a_sheet(build, top):
    kit = build(scenario(12, crew=4, top=top))["kit"]
    assert kit.faults() == []
    assert "large_print" in top or len(kit.pages) == 16


@pytest.mark.parametrize(
    ("mission", "said"),
    [
        (3, "Ida: Catcher. Ole: Gunner."),
        (4, "Start it on {beam}."),
        (5, "Tuck in {ship_hull} kittens"),
        (10, "Beat 3 ships to win: {ship_hull} targets each!"),
        (10, "1–3: room 5. 4–6: room 7."),
    ],
)
def test_the_sheet_of_rules_has_the_numbers_that_are_simulated(build, write, mission, said):
    numbers = load([write(scenario(mission))]).game(SpacePirates).setup.numbers
    assert said.format(**dict(numbers)) in build(scenario(mission), only=["guide"])["guide"].pages[1].text


def test_the_power_piece_shows_every_high_roll_of_a_big_die(build):
    tokens = build("space_pirates: {crew: [Ida, Ole], difficulty: easy}", only=["tokens"])["tokens"]
    assert "7–12×2" in tokens.text.replace(" ", "")


def test_the_rules_leave_out_a_console_that_the_ship_lacks(build):
    ship = "{map: [weapons hall medical, airlock hall storage], rooms: {weapons: Pea shooter}}"
    text = build(scenario(ship=ship), only=["guide"])["guide"].text
    assert ("In Pea shooter?" in text, "Pilot" in text) == (True, False)


def test_the_full_games_sheet_has_a_familys_own_numbers(build):
    section = "{sneaks: 2, pirate_shields: 2, health: 4, stasis_healing: 1, medical_needs_friend: true, crew_die: d12}"
    guide = build(f"space_pirates: {section}", only=["guide"])["guide"]
    assert (len(guide.pages), guide.faults()) == (2, [])
    for said in ("1 to 2 are sneaks", "after 3 lost", "4 hearts", "take 1 back", "heal yourself", "7 to 12", "Spin"):
        assert said in guide.text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_full_game_for_two_is_eight_sheets_with_every_piece(build, paper):
    kit = build(f"{{paper: {paper}, space_pirates: {{crew: [Ida, Ole]}}}}")["kit"]
    assert (len(kit.pages), kit.faults()) == (8, [])
    for piece in ("Our own rule", "Fixer", "Lay each arrow", "Hearts: 3", "Shields: 2", "Ships beaten", "Cut her out"):
        assert kit.text.count(piece) == 1, piece


def test_with_a_size_of_card_each_missions_cards_are_on_their_own_sheet(build):
    pdfs = build(scenario(2, top="card_size: mini"), only=["guide", "pirate-cards"])
    cards = pdfs["pirate-cards"]
    assert ([len(page.cuts(44.5, 63.5)) for page in cards.pages], cards.faults()) == ([12, 2], [])
    assert "Which cell?" not in pdfs["guide"].text


def test_each_model_holds_together(write):
    for mission in load([write(scenario())]).game(SpacePirates).setup.voyage.missions[1:]:
        studs = [
            ({(x + across, y + down) for across in range(width) for down in range(length)}, level)
            for x, y, width, length, level, _ in mission.model
        ]
        held = studs[:1]
        for own, level in held:
            held += [one for one in studs if one not in held and abs(one[1] - level) == 1 and one[0] & own]
        assert len(held) == len(studs), mission.id
        assert not any(a[1] == b[1] and a[0] & b[0] for a in studs for b in studs if a is not b), mission.id
