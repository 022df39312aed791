import pytest
from pydantic import ValidationError

from printgen.core.findings import InvalidError
from printgen.games.sips.rules.character import grown
from printgen.games.sips.rules.growth import (
    after_test,
    earns_mark,
    owed_a_skill,
    track_named,
    with_marks,
    with_new_skill,
)
from tests.games.sips.rules.helpers import sips, zoe


def marked(name, marks, character=None, **options):
    character, options = character or zoe(), sips(**options).options
    character = with_marks(character, track_named(name, character, options), marks)
    return character, track_named(name, character, options)


def test_passing_a_challenge_earns_a_mark():
    assert (earns_mark(True, sips().options), earns_mark(False, sips().options)) == (True, False)


def test_learning_through_failure_takes_marks_from_failing_instead():
    options = sips(learning_through_failure=True).options
    assert (earns_mark(True, options), earns_mark(False, options)) == (False, True)


def test_a_test_is_due_when_marks_exceed_the_rank():
    assert [marked("Hide", marks)[1].test_is_due for marks in (2, 3)] == [False, True]


@pytest.mark.parametrize(("roll", "rank"), [(2, 2), (3, 3)])
def test_the_marks_are_erased_and_only_a_roll_higher_than_the_rank_raises_it(roll, rank):
    after = after_test(*marked("Hide", 3), roll)
    assert (after.ranks["Hide"], after.marks.skills, after.bought_ranks["Hide"]) == (rank, {}, 2)


def test_spare_marks_count_towards_the_next_test():
    assert after_test(*marked("Hide", 4), 1).marks.skills == {"Hide": 1}


def test_a_d4_stops_at_rank_four_and_super_heroic_dice_go_further():
    expert = zoe(earned={"skills": {"Animals": 1}})
    assert not marked("Animals", 5, expert)[1].can_grow
    assert marked("Animals", 5, expert, super_heroic="d6")[1].can_grow


def test_super_heroic_is_a_d6_d8_or_d10():
    assert [sips(super_heroic=typed).options.test_die for typed in ("no", "yes", "d8", "10")] == [4, 6, 8, 10]
    with pytest.raises(ValidationError):
        sips(super_heroic="d12")


def test_new_skills_start_at_rank_one():
    assert with_new_skill(zoe(), "Swimming").ranks["Swimming"] == 1
    with pytest.raises(InvalidError, match="already has Hide"):
        with_new_skill(zoe(), "hide")


def test_new_skills_are_awarded_evenly():
    one = with_new_skill(zoe(), "Swimming")
    assert owed_a_skill([one, zoe()]) == []
    assert owed_a_skill([with_new_skill(one, "Art"), zoe()]) == [zoe()]


def test_attributes_earn_marks_only_when_growing_up():
    with pytest.raises(InvalidError, match="growing_up"):
        marked("Body", 1)
    assert [marked("Body", marks, growing_up=True)[1].test_is_due for marks in (4, 5)] == [False, True]


@pytest.mark.parametrize(("roll", "die"), [(3, 4), (4, 6)])
def test_only_the_top_face_moves_an_attribute_up_a_die(roll, die):
    assert after_test(*marked("Body", 5, growing_up=True), roll).dice["body"] == die


def test_dice_grow_from_a_d2_to_a_d20_and_no_further():
    assert [grown(2, sizes) for sizes in range(7)] == [2, 4, 6, 8, 10, 12, 20]
    with pytest.raises(InvalidError, match="biggest"):
        marked("Smile", 1, zoe(earned={"attributes": {"smile": 1}}), growing_up=True)
