"""The missions as a whole: what each adds, how they play, and what follows each."""

import pytest

from printgen.games.space_pirates.rules.next_mission import next_mission
from printgen.games.space_pirates.rules.playtest import Forecasts, fingerprint
from printgen.games.space_pirates.rules.settings import Settings
from printgen.games.space_pirates.rules.simulation import simulate, win_rate
from printgen.games.space_pirates.rules.tuning import MISSION_BAND
from printgen.inputs.content import ContentFiles

MISSIONS = range(1, 13)
SMALLEST = "weapons hall medical\nairlock hall storage"


def test_each_mission_brings_one_rule_or_goal_and_the_last_is_the_full_game(game):
    voyage = game().voyage
    for mission in voyage.missions[1:]:
        assert (mission.rule is not None) != (mission.goal != "targets")
        assert len(mission.cards + mission.pieces) == 3
    assert game(mission=12).rulebook == game().rulebook
    assert game(mission=1) == game(rules="starter") == game(mission="starter")


@pytest.mark.parametrize("mission", MISSIONS)
def test_two_thoughtful_children_usually_win_both_matter_and_lazy_tactics_do_worse(attempt, mission):
    setup = attempt(mission=mission)[0]
    report = simulate(setup, 700, seed=5)
    assert 0.70 <= report.win_rate <= 0.97
    assert report.median_minutes <= 25
    assert all(child.rolls_per_round >= 0.5 and child.longest_wait <= 1 for child in report.crew)
    lazy = {"stay": 500, "random": 50} | ({"chase": 500} if mission >= 4 else {})
    for tactic, games in lazy.items():
        assert win_rate(setup, tactic, games, seed=5) <= report.win_rate - 0.2, tactic
    for idle in (1, 2):
        assert simulate(setup, 60, seed=5, idle=idle).win_rate <= report.win_rate - 0.2


def test_every_mission_is_measured_in_its_band_for_every_crew(attempt):
    measured = ContentFiles().model("space-pirates-forecasts", Forecasts).measured
    for mission in MISSIONS:
        for crew in range(1, 7):
            forecast = measured[fingerprint(attempt(mission=mission, crew=crew)[0])]
            assert not MISSION_BAND.miss(forecast), (mission, crew)


@pytest.mark.parametrize(
    ("ship", "crew", "mission"),
    [("whale", 1, 1), ("boomerang", 2, 4), ("dragonfly", 3, 5), ("random", 4, 11), (SMALLEST, 2, 12)],
)
def test_a_mission_is_fitted_to_any_ship(game, ship, crew, mission):
    assert not MISSION_BAND.miss(simulate(game(mission=mission, ship=ship, crew=crew), 400, seed=9))


@pytest.mark.parametrize(
    ("mission", "room"), [(8, "a Shields room"), (9, "a Power room"), (10, "a second airlock"), (11, "a Pilot room")]
)
def test_a_ship_that_lacks_a_missions_room_is_refused(attempt, mission, room):
    setup, [finding] = attempt(mission=mission, ship=SMALLEST)
    assert (setup, finding.at) == (None, ("mission",))
    assert f"Mission {mission} needs {room}" in finding.message


def test_later_missions_do_without_the_rules_that_a_ship_has_no_room_for(attempt):
    setup = attempt(mission=12, ship=SMALLEST)[0]
    assert [one.mission for one in setup.missions_so_far] == [1, 2, 3, 4, 5, 6, 7, 12]
    assert not setup.rulebook.rules & {"shields", "power", "airlocks"}
    assert "switch" not in [card.deed for card in setup.rulebook.cards]


def test_pirates_run_further_on_a_long_ship_and_its_goal_is_cut_to_what_a_crew_can_do(game):
    line = "airlock hall hall weapons hall medical hall storage hall pilot hall power hall shields\n."
    setup = game(mission=5, ship=line)
    assert [card.steps for card in setup.rulebook.cards if card.deed == "run"] == [2, 3, 4, 3]
    assert simulate(setup, 200, seed=1).win_rate > 0.65


@pytest.mark.parametrize("typed", [0, 13, "three", 2.5, [1]])
def test_an_unknown_mission_is_refused(typed):
    with pytest.raises(ValueError, match=r"There is no mission .* the voyage has 12"):
        Settings.model_validate({"mission": typed})


def test_settings_of_the_full_game_are_pointed_out_and_change_nothing(attempt):
    setup, findings = attempt(rules="starter", health=7, beam=3, difficulty="hard", pirates=2, crew=5)
    assert [finding.at for finding in findings] == [("rules",), ("health",), ("beam",), ("difficulty",)]
    assert (setup.numbers.health, setup.numbers.pirates, setup.dice, setup.tables) == (3, 2, (6,), ())
    assert attempt(rules="full", mission=3)[0] is None


@pytest.fixture
def after(attempt):
    def next_section(**section):
        week = next_mission(Settings.model_validate(section), attempt(**section)[0], seed=1)
        changed = section | {key: value for (_, key), value in week.changes.items()}
        return {key: value for key, value in changed.items() if value is not None}

    return next_section


def test_next_week_is_the_next_mission_that_the_ship_can_play_and_then_the_full_game(after):
    assert after(rules="starter", crew="Ida", ship_hull=4) == {"mission": 2, "crew": "Ida"}
    assert after(mission=7, ship=SMALLEST)["mission"] == 12
    assert after(mission=12) == {"rules": "full", "difficulty": "normal"}
    assert after(difficulty="hard") == {"difficulty": "hard"}


def test_next_week_keeps_a_rolled_ship_under_another_seed(after, attempt):
    section = {"mission": 3, "ship": {"map": "random", "rooms": {"weapons": "Pea shooter"}}}
    assert attempt(seed=2, **after(**section))[0].ship == attempt(seed=1, **section)[0].ship
