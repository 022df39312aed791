import io
import zipfile

import pytest
from PIL import Image

from printgen.core import limits
from printgen.scenario.load import load
from tests.inputs.helpers import ZOE, card


def laughs(levels):
    lines = ["a0: &a0 [x, x, x, x, x, x, x, x, x]"]
    return "\n".join(lines + [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, levels)])


def zipped(xml):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", xml)
    return output.getvalue()


def huge_picture():
    output = io.BytesIO()
    Image.new("1", (12_000, 12_000)).save(output, "PNG", compress_level=1)
    return output.getvalue()


CARDS = "consequences: {cards: named}"
PAST_A_LIMIT = {
    "4 MB": lambda: ("#" * (limits.FILE_BYTES + 1), ""),
    "20 levels": lambda: ("title: " + "[" * 100_000, ""),
    "150,000 values": lambda: (laughs(12), ""),
    "8,000,000 letters": lambda: ("characters: [" + "named, " * 900 + "]", ZOE + "#" * 3_000_000),
    "1,000 names in one section": lambda: ("".join(f"key{number}: x\n" for number in range(2000)), ""),
    "500 problems": lambda: (CARDS, "name,copies\n" + "Tired,lots\n" * 2000),
    "1,000 characters": lambda: ("characters: [" + "named, " * 1001 + "]", ZOE),
    "2,000 letters": lambda: (card("name: A", "text: " + "x" * 100_000), ""),
    "500": lambda: (card("name: A", "copies: 1000000000"), ""),
    "20,000": lambda: (CARDS, "name,copies\n" + "Tired,500\n" * 41),
    "20,000 rows": lambda: (CARDS, "name\n" + "Tired\n" * 21_000),
    "1,024 columns": lambda: (CARDS, "name,text" + "," * 2000),
    "20 MB once unzipped": lambda: (CARDS, zipped(b" " * (limits.UNZIPPED_BYTES + 1))),
    "d100": lambda: ("tables: [{name: A, die: d1000000, rows: [a]}]", ""),
    "20 squares": lambda: ("space_pirates: {ship: {map: " + "hall " * 21 + "}}", ""),
    "120 megapixels": lambda: (ZOE + "portrait: named", huge_picture()),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_refusal_names_the_limit(write, check, limit):
    scenario, named = PAST_A_LIMIT[limit]()
    write(named if isinstance(named, bytes) else named.encode(), "named")
    refusals = [str(problem) for problem in check(scenario.encode()) if "limit" in problem.message]
    assert len(refusals) == 1
    assert limit in refusals[0]
    assert len(refusals[0]) < 1000


def test_ten_times_a_club_loads_however_many_warnings_it_has(write):
    for number in range(300):
        write(ZOE.replace("Zoë", f"Child {number}").replace("d12", "d20") + "house_rules: true", f"{number}.yaml")
    cards = "".join(f"    - name: Card {number}\n      text: Roll #1 wins\n" for number in range(5400))
    names = ", ".join(f"{number}.yaml" for number in range(300))
    night = load([write(f"characters: [{names}]\nconsequences:\n  standard: false\n  cards:\n{cards}")])
    assert (len(night.party), len(night.decks[0].cards)) == (300, 5400)
    assert len(night.problems) > limits.PROBLEMS
