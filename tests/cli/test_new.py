import pytest
import yaml

import printgen
from printgen.core.registry import GAMES, ROLE_PLAYING_GAMES


def made(tmp_path):
    (path,) = tmp_path.glob("*.yaml")
    assert printgen.check(path) == []
    return yaml.safe_load(path.read_bytes())


@pytest.mark.parametrize("game", [None, *GAMES])
def test_a_starter_scenario_is_commented_and_has_no_problems(command, tmp_path, game):
    assert command("new", *(["--game", game] if game else [])).exit_code == 0
    assert "title" in made(tmp_path)
    assert (tmp_path / "game-night.yaml").read_text("utf-8").count("# ") > 4


@pytest.mark.parametrize("game", ROLE_PLAYING_GAMES)
def test_a_random_character_is_legal_and_the_seed_repeats_it(command, tmp_path, game):
    command("new", "a.yaml", "--random", "--game", game, "--seed", 5)
    command("new", "again/a.yaml", "--random", "--game", game, "--seed", 5)
    assert made(tmp_path)["system"] == game
    assert "random" not in (text := (tmp_path / "a.yaml").read_text("utf-8"))
    assert (tmp_path / "again" / "a.yaml").read_text("utf-8") == text


def test_a_game_and_a_stage_are_spelled_as_in_a_file(run, tmp_path):
    run("new --random --game SIPS --stage grown-up")
    assert made(tmp_path)["stage"] == "adult"
    assert "system: chop-chop" in run("new --random --game 'Chop Chop'")


@pytest.mark.parametrize("flags", ["--stage youth", "--random --game chop-chop --stage youth", "--random --stage old"])
def test_a_stage_that_would_be_ignored_or_is_unknown_is_wrong_usage(run, flags):
    assert "--stage" in run(f"new {flags}", status=2)


def test_it_never_overwrites(command, write, tmp_path):
    mine = write("title: Mine", "game-night.yaml")
    assert command("new", mine).exit_code == 1
    assert command("new").exit_code == 0
    assert mine.read_text() == "title: Mine"
    assert (tmp_path / "game-night-2.yaml").exists()


def test_sips_questions_refuse_a_used_die_and_too_high_a_rank(command, tmp_path):
    answers = "SIPS 007 child 4 d4 D12 6 8 Art 4 3 Hide 3 Jokes Glows d12"
    assert command("new", "--character", typed=answers.replace(" ", "\n")).exit_code == 0
    assert made(tmp_path) == {
        "format": 1,
        "system": "sips",
        "name": "007",
        "attributes": {"smile": "d4", "body": "d12", "heart": "d6", "hands": "d8", "feet": "d10"},
        "skills": {"Art": 3, "Hide": 3, "Jokes": 1},
        "power": {"name": "Glows", "die": "d12"},
    }


def test_chop_chop_questions_refuse_what_the_points_do_not_cover(command, tmp_path):
    answers = ["4", "doctor", "Biology", "power", "Flying", "helpful", "skill", "Baking", "", "step up", "wealth"]
    result = command("new", "--character", "--game", "chop-chop", "--name", "Doc", typed="\n".join(answers))
    assert "5 of 4" in result.output
    character = made(tmp_path)
    assert (character["skills"], character["stats"]) == ({"Baking": "trained"}, {"wealth": "rich"})
    assert "powers" not in character


def test_rocket_house_questions_follow_the_setting(command, tmp_path):
    command("new", "--character", "--game", "rocket-house", "--name", "Fern", typed="storybook\n5\n" + "\n" * 20)
    character = made(tmp_path)
    assert (character["setting"], character["traits"]["Willpower"]) == ("Storybook", 5)


def test_stopping_half_way_writes_nothing(command, tmp_path):
    assert command("new", "--character", typed="sips\nWren\n").exit_code == 1
    assert list(tmp_path.iterdir()) == []
