from dataclasses import replace
from itertools import product

import pytest

from printgen.games.space_pirates.rules.playtest import Forecasts, fingerprint, playtest, quick_forecast
from printgen.games.space_pirates.rules.simulation import simulate, win_rate
from printgen.games.space_pirates.rules.tuning import BANDS, propose
from printgen.inputs.content import ContentFiles

FORECASTS = ContentFiles().model("space-pirates-forecasts", Forecasts)
PRESETS = [
    {"difficulty": difficulty, "crew": crew, "d6_only": d6_only, "one_ship": one_ship}
    for difficulty, crew, d6_only, one_ship in product(BANDS, range(1, 7), (False, True), (False, True))
]


def test_every_preset_has_a_measured_forecast_in_its_band_and_draws_no_warning(game):
    for preset in PRESETS:
        forecast, warnings = playtest(game(**preset), 1, FORECASTS)
        assert (forecast.games, warnings) == (2000, []), preset
        assert forecast.median_minutes <= 45, preset
        if preset["difficulty"] != "classic":
            assert not BANDS[preset["difficulty"]].miss(forecast), preset


@pytest.mark.parametrize("crew", [1, 2, 4, 6])
@pytest.mark.parametrize("difficulty", BANDS)
def test_fresh_games_agree_with_the_measured_forecast(game, difficulty, crew):
    setup = game(crew=crew, difficulty=difficulty)
    measured, fresh = FORECASTS.measured[fingerprint(setup)], simulate(setup, 150, seed=77)
    assert fresh.win_rate == pytest.approx(measured.win_rate, abs=0.12)
    assert fresh.median_rounds == pytest.approx(measured.median_rounds, rel=0.2)


def test_sitting_still_wins_20_points_less_in_every_preset_but_classic(game):
    for preset in PRESETS:
        if preset["difficulty"] != "classic":
            setup = game(**preset)
            wins = FORECASTS.measured[fingerprint(setup)].win_rate
            games = 400 if preset["d6_only"] and preset["difficulty"] == "easy" else 40
            assert win_rate(setup, "stay", games, seed=3) <= wins - 0.2, preset


@pytest.mark.parametrize(("d6_only", "one_ship"), [(False, False), (True, True)])
def test_on_easy_the_second_child_matters_and_rolls_and_nobody_waits_long(game, d6_only, one_ship):
    setup = game(crew=2, d6_only=d6_only, one_ship=one_ship)
    report = simulate(setup, 200, seed=3)
    assert report.win_rate - simulate(setup, 200, seed=3, idle=2).win_rate >= 0.2
    assert all(child.rolls_per_round >= 0.5 and child.longest_wait <= 1 for child in report.crew)


def test_classic_has_the_designers_numbers_and_heals_a_sleeper_one_level_a_turn(game):
    numbers = game(difficulty="classic").numbers
    assert (numbers.pirates, numbers.pirate_shields, numbers.ships, numbers.stasis_healing) == (4, 1, 3, 1)


def test_the_measured_forecasts_are_from_this_engine(game):
    """After a change to the engine, run scripts/presets.py --confirm."""
    setup = game(crew=2, one_ship=True, difficulty="hard")
    measured, fresh = FORECASTS.measured[fingerprint(setup)], simulate(setup, 2000, seed=2000)
    assert (measured.win_rate, measured.median_minutes) == (fresh.win_rate, fresh.median_minutes)


def test_only_a_change_to_the_play_loses_the_measured_forecast(game):
    renamed = game(crew="Zoë, Max", scale="micro", ship={"name": "Teapot", "rooms": {"hall": "Slide"}})
    assert fingerprint(renamed) == fingerprint(game())
    changes = [{"health": 4}, {"shared_consoles": True}, {"ship": "shuttle"}, {"ship": {"walls": ["5, 6"]}}]
    assert not any(fingerprint(game(**change)) in FORECASTS.measured for change in changes)


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ({"crew": 1, "crew_die": 4, "pirate_die": 12, "pirates": 8, "ship_hull": 8}, "looks hopeless"),
        (
            {"crew": 6, "ships": 6, "ship_hull": 8, "ship_shields": 8, "empty_consoles": 3, "store_cells": 0},
            "may be endless",
        ),
        ({"crew": 6, "ships": 6, "ship_hull": 8, "ship_shields": 4}, "may feel endless"),
    ],
)
def test_playtest_warns_of_a_hopeless_or_endless_game(game, section, words):
    [finding] = playtest(game(difficulty="classic", **section), 1, FORECASTS)[1]
    assert words in finding.message


def test_a_playable_ship_of_ones_own_gets_a_full_playtest_and_no_warning(game):
    forecast, warnings = playtest(game(ship="whale"), 1, FORECASTS)
    assert (forecast.games, warnings) == (400, [])


@pytest.mark.parametrize("rules", ["starter", "full"])
def test_a_game_is_simulated_again_only_if_its_play_or_its_seed_changes(attempt, rules):
    def forecast(seed=1, **section):
        return quick_forecast(attempt(rules=rules, **section)[0], seed, count=10)

    assert forecast(crew="Zoë, Max", ship={"name": "Teapot"}) is forecast()
    others = forecast(seed=2), forecast(crew=3), forecast(pirates=1), forecast(ship="whale")
    assert not any(other is forecast() for other in others)


def test_tuning_keeps_numbers_set_by_hand_when_others_can_make_up_for_them(game):
    setup = game(crew=1, pirates=4, health=1, shields=0)
    numbers = propose(setup, 1)
    assert (numbers.pirates, numbers.health) == (4, 1)
    assert simulate(setup, 200, 2).win_rate < 0.9 < simulate(replace(setup, numbers=numbers), 200, 2).win_rate
