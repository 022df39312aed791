"""Roll tables as people write them."""

import json
import textwrap
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from openpyxl import Workbook

from printgen.core.tables import Table
from printgen.scenario.load import salvage

SKY = "d6 Sky / 1-3 Sun / 4-5 Rain, then fog / 6 Frogs"


@pytest.fixture
def read(write):
    """A table called Sky on one line, and every message about it."""

    def read_table(lines):
        night = salvage([write("tables:\n- name: Sky\n" + textwrap.indent(lines, "  "))], None, None)
        text = " / ".join(line for table in night.tables for line in table.as_text().splitlines())
        return text, [f"{problem.message} {problem.fix}" for problem in night.problems]

    return read_table


@pytest.mark.parametrize(
    "lines",
    [
        "rows:\n- 1-3 Sun\n- 4-5 Rain, then fog\n- 6 Frogs",
        "rows:\n- 1 to 3. Sun\n- 4–5) Rain, then fog\n- 6 - Frogs",
        "rows:\n- 1-3: Sun\n- 4-5: Rain, then fog\n- 6: Frogs",
        "rows:\n  1‒3: Sun\n  4‑5: Rain, then fog\n  6: Frogs",
        "rows:\n  3 or less: Sun\n  4 or 5: Rain, then fog\n  6+: Frogs",
        "rows: {1,2,3: Sun, 4,5: 'Rain, then fog', 6: Frogs}",
        "rows: |\n  | d6 | Today |\n  |---|---|\n  | 1-3 | **Sun** |\n  | 4-5 | Rain, then fog |\n  | 6 | Frogs |",
        "rows: |\n  1-3 Sun\n  4-5 Rain, then fog\n  6 Frogs",
        "rows: |\n  d6\tToday\n  1-3\tSun\n  4-5\tRain, then fog\n  6\tFrogs",
        "rows: [{text: Sun, weight: 1.5}, {text: 'Rain, then fog'}, {text: Frogs, weight: 0.5}]",
    ],
)
def test_each_way_of_typing_rows_gives_the_same_table(read, lines):
    assert read(lines) == (SKY, [])


@pytest.mark.parametrize(
    "text",
    [
        'Roll,Result\n1-3,Sun\n4-5,"Rain, then fog"\n6,Frogs',
        "1-3;Sun\n4-5;Rain, then fog\n6;Frogs",
        "Sky\n\nW6;Wetter\n1-3;Sun\n4-5;Rain, then fog\n6;Frogs",
        "Result\tRoll\nSun\t1-3\nRain, then fog\t4-5\nFrogs\t6",
        "Min;Max;Result\n1;3;Sun\n4;5;Rain, then fog\n6;6;Frogs",
        "Today;Weight\nSun;30\nRain, then fog;20\nFrogs;10",
        "d6;Today;d6;Today\n1-3;Sun;6;Frogs\n4-5;Rain, then fog;;",
        "1-3 Sun\n4-5 Rain, then fog\n6 Frogs",
        "# Notes\n\n| d6 | Today |\n|--|--|\n| 1-3 | Sun |\n| 4-5 | Rain, then fog |\n| 6 | Frogs |",
    ],
)
def test_each_kind_of_spreadsheet_gives_the_same_table(read, write, text):
    write(text, "sky.csv")
    assert read("rows: sky.csv") == (SKY, [])


def test_a_workbook_names_its_dice_in_a_heading(read, tmp_path):
    book = Workbook()
    for row in (["Roll 2d6", "Mood"], ["2-6", "Glum"], [7, "Calm"], ["8-12", "Glad"]):
        book.active.append(row)
    book.save(tmp_path / "moods.xlsx")
    assert read("rows: moods.xlsx") == ("2d6 Sky / 2-6 Glum / 7 Calm / 8-12 Glad", [])


@pytest.mark.parametrize(
    ("lines", "table"),
    [
        ("rows: [1 apple, 2 pears, 3 jam jars]", "d6 Sky / 1-2 1 apple / 3-4 2 pears / 5-6 3 jam jars"),
        ("rows: [a, b, c, d, e]", "d6 Sky / 1 a / 2 b / 3 c / 4 d / 5 e / 6 Roll again"),
        ("rows: {4-7: b, 1-3: a}", "d8 Sky / 1-3 a / 4-7 b / 8 Roll again"),
        ("die: d20\nrows: [a, b, c]", "d20 Sky / 1-6 a / 7-12 b / 13-18 c / 19-20 Roll again"),
        ("die: d%\nrows: {01-95: a, 96-00: b}", "d100 Sky / 1-95 a / 96-100 b"),
        ("rows: {01-99: a, 00: b}", "d100 Sky / 1-99 a / 100 b"),
        ("rows: {1-90: a, 91+: b}", "d100 Sky / 1-90 a / 91-100 b"),
        ("rows: {1-8: a, 9-0: b}", "d10 Sky / 1-8 a / 9-10 b"),
        ("rows: {2-7: a, 8-12: b}", "2d6 Sky / 2-7 a / 8-12 b"),
        ("dice: D4 + D6\nrows: {2-7: a, 8+: b}", "d4+d6 Sky / 2-7 a / 8-10 b"),
        ("die: 2d2\nrows: [a, b, c]", "2d2 Sky / 2 a / 3 b / 4 c"),
        ("die: d66\nrows: {11-36: a, 41-66: b}", "d66 Sky / 11-36 a / 41-66 b"),
        ("rows: [{text: a, weight: 6}, b]", "d8 Sky / 1-6 a / 7 b / 8 Roll again"),
        ("rows: [{text: a, weight: 8}, b]", "d66 Sky / 11-62 a / 63-66 b"),
        ("die: d20\nrows: [{text: a, weight: 75%}, {text: b, weight: 25%}]", "d20 Sky / 1-15 a / 16-20 b"),
    ],
)
def test_dice_and_faces(read, lines, table):
    assert read(lines) == (table, [])


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("rows: [A map, 1,000 coins]", 'comma in "1,000 coins"'),
        ("rows: [2,500 coins,A map]", 'comma in "2,500 coins"'),
        ("rows: [A map (torn, wet), A sock]", 'comma in "A map (torn, wet)"'),
        ("rows:\n- A pet\n  - Goat\n- A robot", 'joined to the line above, as "A pet - Goat"'),
        ("rows:\n- A pet:\n  - Goat\n- A robot", "can't hold a list"),
        ("rows: [1-3 goblins, 2-4 wolves]", "read as text"),
        ("die: d6\nrows: [1-3 Sun, 5-6 Rain]", "no row for face 4"),
        ("die: d12\nrows: {2-7: a, 8-12: b}", '"die: 2d6"'),
        ("die: 2d6\nrows: {1-7: a, 8-12: b}", "faces 2 to 12"),
        ("die: d66\nrows: {11-36: a, 37-40: b, 41-66: c}", "Each digit"),
        ("die: 4dF\nrows: [a, b]", "not a die"),
        ("rows:\n  1-3 Sun\n  4-6 Rain", "1-3: Sunny"),
        ("rows: lost.csv", "lost.csv"),
        ("rows: [{text: a, weight: 999}, b]", "rounded"),
        ("rows: [{text: a, weight: 0}, b, c]", "left out"),
        ("rows: [{text: a, weight: often}, b]", "not a weight"),
        ("die: d6\nrows: [{text: a, weight: 9}, b]", "need 10 equal chances"),
        ("die: 2d6\nrows: [{text: a, weight: 2}, b]", "equally likely"),
        ("rows: {1-3: {text: a, weight: 2}, 4-6: b}", "either faces or weights"),
    ],
)
def test_what_may_be_a_slip_gets_one_message(read, lines, said):
    _, (message,) = read(lines)
    assert said in message


def test_weights_keep_their_exact_odds(write, run):
    dice = Random(1)
    for _ in range(12):
        weights = {f"row {row}": dice.randint(1, 12) for row in range(dice.randint(2, 8))}
        write(
            json.dumps({"tables": [{"name": "Loot", "rows": [{"text": a, "weight": b} for a, b in weights.items()]}]})
        )
        odds = json.loads(run("odds --table loot night.yaml --json"))["rows"]
        assert odds == {text: str(Fraction(weight, sum(weights.values()))) for text, weight in weights.items()}


def test_a_sum_has_its_true_odds_in_odds_and_in_roll(write, run):
    typed = {"name": "Mood", "die": "2d6", "rows": {"2-6": "Glum", "7": "Calm", "8-12": "Glad"}}
    write(json.dumps({"tables": [typed]}))
    odds = json.loads(run("odds --table mood night.yaml --json"))["rows"]
    assert odds == {"Glum": "5/12", "Calm": "1/6", "Glad": "5/12"}
    assert "The 2d6 shows" in run("roll --table mood night.yaml")
    table, dice = Table.model_validate(typed), Random(1)
    assert Counter(table.roll(dice)[0] for _ in range(3600))[7] == pytest.approx(600, abs=60)
    assert Table.model_validate(table.model_dump()).throw == table.throw


def test_a_d66_is_tens_and_ones_unless_its_rows_start_at_one(run):
    totals = json.loads(run("odds d66 --json"))["totals"]
    assert totals == {f"{tens}{ones}": "1/36" for tens in range(1, 7) for ones in range(1, 7)}
    assert all(run(f"roll d66 --seed {seed}").split()[-1] in totals for seed in range(20))
    table = Table.model_validate({"name": "Long", "die": "d66", "rows": {"1-33": "a", "34-66": "b"}})
    assert (table.die, table.roll(Random(4))[0]) == (66, Random(4).randint(1, 66))


def test_a_settings_table_may_be_a_spreadsheet(write, check):
    write("Luck\nA coin\nA friend", "luck.csv")
    assert not check("rocket_house: {setting: {name: space, benefits: {name: Luck, rows: luck.csv}}}")


@pytest.mark.parametrize(
    ("text", "rows", "said"),
    [
        ("Yes, and\nNo, but", "1 Yes, and / 2 No, but", None),
        ("No\nYes, of course", "1 No / 2 Yes, of course", None),
        ("Sun,\nRain,", "1 Sun / 2 Rain", None),
        ("Our weather\n\nSun\nRain", "1 Sun / 2 Rain", '"Our weather"'),
        ("# Saved today\nSun\nRain", "1 Sun / 2 Rain", '"# Saved today"'),
        ("Result\nSun\nRain", "1 Sun / 2 Rain", '"Result"'),
        ("Item,Weight\nSun,2\nRain,1E+00\nTotal,3", "1-4 Sun / 5-6 Rain", "total"),
        ("Item,Weight\n,(times)\nSun,2\nRain,1", "1-4 Sun / 5-6 Rain", "units"),
        ("Item,Weight\nSun,2\nRain,", "1-4 Sun / 5-6 Rain", "counts as 1"),
        ("d2,Sky,Air\n1,Sun,hot\n2,Rain,", "1 Sun, hot / 2 Rain", '"Sky" and "Air"'),
        ("d2,Sky,Notes\n1,Sun,checked\n2,Rain,", "1 Sun / 2 Rain", '"Notes" was left out'),
        ("d2,Note\n1,Do\n2,Re", "1 Do / 2 Re", None),
        ("d2,Sky\n1,Sun,\n2,Rain,wet", "1 Sun / 2 Rain, wet", '"Rain, wet"'),
        ("1,Sun,hot\n2,Rain,wet", "1 Sun, hot / 2 Rain, wet", '"Sun, hot"'),
        ("Sun;3\nRain;1", "1 Sun, 3 / 2 Rain, 1", '"Sun, 3"'),
        ("1,Sun\n2,Rain, then fog", "1 Sun / 2 Rain, then fog", None),
    ],
)
def test_whatever_a_spreadsheet_loses_or_joins_is_named(read, write, text, rows, said):
    write(text, "sky.csv")
    table, messages = read("rows: sky.csv")
    assert table.partition(" / ")[2] == rows
    assert [said in message for message in messages] == [True] * bool(said)


def test_a_list_of_any_length_is_rolled_fairly_on_real_dice(write):
    tables = [{"name": f"Of {n}", "rows": [f"row {row}" for row in range(n)]} for n in range(2, 101)]
    night = salvage([write(json.dumps({"tables": tables}))], None, None)
    assert night.problems == []
    for rows, table in enumerate(night.tables, 2):
        assert table.real_dice <= {2, 4, 6, 8, 10, 12, 20, 100}
        assert [table.chance(row) for row in table.in_order if not row.again] == [Fraction(1, rows)] * rows


@pytest.mark.parametrize(
    ("lines", "table"),
    [
        ("die: d7\nrows: {1-6: a, 7: b}", "d8 Sky / 1-6 a / 7 b / 8 Roll again"),
        ("die: 2d3\nrows: {2-3: a, 4-6: b}", "d6 Sky / 1-2 a / 3-6 b"),
        ("die: d5\nrows: [a, b]", "d6 Sky / 1-3 a / 4-6 b"),
        ("die: d7\nrows: [{text: a, weight: 2}, b]", "d6 Sky / 1-4 a / 5-6 b"),
    ],
)
def test_a_die_that_nobody_has_gives_way_to_a_real_one_at_the_same_odds(read, lines, table):
    assert read(lines)[0] == table


WEATHER = "d4 Sky / 1 Sun / 2 Rain / 3 Fog / 4 Hail"
BULLETS = "- Sun\n- Rain\n- Fog\n- Hail\n"


@pytest.mark.parametrize(
    "note",
    [
        f"---\ntags:\n- tables\n---\n# Ours\nRoll a die.\n\n{BULLETS}\nHave fun!",
        "- [ ] [[Sun]]\n- [x] [[Weather/Wet|Rain]] %% rare %%\n<!--\n- Snow\n-->\n- ==Fog== ^id\n- ~~Sleet~~ **Hail**",
        "> [!note] Today\n> | d4 | Sky |\n> |-|-|\n> | 1 | Sun |\n> | 2 | Rain |\n> | 3 | Fog |\n> | 4 | Hail |\n^sky",
        "|d4|Sky|\n|-|-|\n|1|[[a\\|Sun]]|\n|2|[[b|Rain]]|\n\n"
        "## More\n|d4|Sky|\n|-|-|\n|3|Fog|\n|4|[Hail](h.md)|\nThe end",
        f"# Pets\n- Newt\n- Goose\n\n# Sky\n{BULLETS}",
        f"**Pets**\n- Newt\n- Goose\nSky:\n{BULLETS}",
        f"# Sky\nRoll a die:\n{BULLETS}\n**Pets**\n\n- Newt\n- Goose",
        "|Roll|Today|\n|-|-|\n|1.0|Sun|\n|２|Rain|\n|3E+00|Fog|\n|4.00|Hail|",
        "1. Sun\n1. Rain\n1. Fog\n1. Hail",
        "---\ntags: [tables]\n---\nSun\nRain\nFog\nHail",
    ],
)
def test_a_note_gives_what_its_reader_sees(read, write, note):
    write(note, "note.md")
    assert read("rows: note.md") == (WEATHER, [])


@pytest.mark.parametrize(
    ("name", "text", "table", "said"),
    [
        ("a.md", f"# Days\n{BULLETS}\n# Pets\n- Newt\n- Goose", WEATHER, '"Pets" was left out'),
        ("a.md", BULLETS + "  - big\n", WEATHER, "indented"),
        ("weather.csv", "Weather\nSun\nRain\nFog\nHail", WEATHER, '"Weather"'),
        ("a.csv", "Look up:\nSun\nRain\nFog\nHail", WEATHER, '"Look up:"'),
        ("a.txt", "Sky\nd6 Today\n1-3 Sun\n4-5 Rain,\nthen fog\n6 Frogs", SKY, "joined"),
        ("a.txt", "d2 Find\n1 A bag of\n20 coins\n2 A sock", "d2 Sky / 1 A bag of 20 coins / 2 A sock", "joined"),
        ("a.csv", "d6;Today\n3-Jan;Sun\n5-Apr;Rain, then fog\n6;Frogs", SKY, 'date "3-Jan" of 1-3'),
        ("a.csv", "01. Mrz;Sun\n04.05.2026;Rain, then fog\n6;Frogs", SKY, "date"),
        ("a.csv", "d%,Find\nJan-50,a\n51-00,b", "d100 Sky / 1-50 a / 51-100 b", "date"),
    ],
)
def test_what_another_program_did_to_a_table_is_undone_and_named(read, write, name, text, table, said):
    write(text, name)
    found, (message,) = read(f"rows: {name}")
    assert found == table
    assert said in message


def test_a_numbered_list_in_a_note_may_have_ranges(read, write):
    write("1. Sun\n2-5. Rain\n6. Frogs", "note.md")
    assert read("rows: note.md") == ("d6 Sky / 1 Sun / 2-5 Rain / 6 Frogs", [])


def test_a_row_that_is_in_the_name_like_the_others_is_no_heading(read, write):
    write("Sun\nRain", "sun or rain.csv")
    assert read("rows: sun or rain.csv") == ("d2 Sky / 1 Sun / 2 Rain", [])
