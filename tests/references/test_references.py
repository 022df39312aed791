import pytest

from tests.references.cases import find_cases, strays
from tests.references.changes import SHOWN, changes_in


@pytest.mark.parametrize("case", find_cases(), ids=lambda case: case.name)
def test_the_pages_look_like_their_references(case):
    changes = [f"{change}; see {change.show(SHOWN)}" for change in changes_in(case)]
    advice = f"If that is meant, run: make references CASES={case.name}"
    assert not changes, "\n".join([*changes, advice])


def test_every_picture_has_a_case():
    assert strays() == []
