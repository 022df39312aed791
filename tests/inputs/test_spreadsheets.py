import datetime

import pytest

from printgen.scenario.load import load
from tests.inputs.helpers import only, workbook

SCENARIO = "consequences: {standard: false, cards: %s}"
CLEAN = 'name,text,copies\nSoggy Socks,"Squish, squish; ""squish""",2\nÉclair,007,1\n'
DECK = [("Soggy Socks", 'Squish, squish; "squish"', 2), ("Éclair", "007", 1)]
ROWS = [["name", "text", "copies"], *map(list, DECK)]
SEMICOLONS = 'name;text;copies\nSoggy Socks;"Squish, squish; ""squish""";2\nÉclair;007;1\n'
MARKDOWN = """# Our cards

Here they are, one | after another.

| name | text | copies |
| :-- | --- | --: |
| **Soggy Socks** | Squish, squish; &quot;squish" | 2 |
| Éclair | `007` | 1 |

Have fun!
"""


@pytest.fixture
def scenario(write):
    def scenario_with(data):
        name = "cards.xlsx" if data[:2] == b"PK" else "cards.csv"
        write(data if isinstance(data, bytes) else data.encode(), name)
        return SCENARIO % name

    return scenario_with


@pytest.fixture
def cards(write, scenario):
    def read(data):
        deck = load([write(scenario(data))]).scenario.consequences.cards
        return [(card.name, card.text, card.copies) for card in deck]

    return read


SAVINGS = {
    "clean": CLEAN,
    "semicolons": SEMICOLONS,
    "tabs in UTF-16": 'name\ttext\tcopies\r\nSoggy Socks\tSquish, squish; "squish"\t2\r\nÉclair\t007\t1'.encode(
        "utf-16"
    ),
    "a separator line": "sep=;\r\n" + SEMICOLONS,
    "a BOM and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "title rows": "Name,,\nOur cards; made on Friday\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,\n\n"),
    "header case": CLEAN.replace("name,text,copies", " NAME , Text,Copies "),
    "empty columns": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "padding": CLEAN.replace(',"Sq', ' , "Sq').replace('",2', '" , 2'),
    "pasted from a chat": f"```csv\n{CLEAN}```\n",
    "headings again": CLEAN + "name,text,copies\n",
    "usual headings": CLEAN.replace("name,text,copies", "Title,Description,Qty."),
    "other usual headings": CLEAN.replace("name,text,copies", "Card,Rules,Quantity"),
    "German headings": "Unsere Karten\n" + SEMICOLONS.replace("name;text;copies", "Titel;Beschreibung;Anzahl (Stück)"),
    "longer headings": CLEAN.replace("name,text,copies", "Treasure name,card_description,card_count"),
    "a thing for a heading": "Monsters\n" + CLEAN.replace("name,", "Monster,"),
    "copies with a word": CLEAN.replace(",2", ",x2").replace(",1", ",1 copy"),
    "exported numbers": CLEAN.replace(",2", ",2E+00").replace(",1", ",１"),
    "a line of dashes": CLEAN.replace("copies\n", "copies\n----,----,----\n"),
    "Markdown": MARKDOWN,
    "Markdown with no outer bars": MARKDOWN.replace("\n| ", "\n").replace(" |\n", "\n"),
    "Markdown in two tables": MARKDOWN.replace("| É", "\n## More\n| name | text | copies |\n|-|-|-|\n| É"),
    "a workbook": workbook([["Our cards"], [], *([None, *row] for row in ROWS)]),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_any_saving_gives_the_same_deck(cards, check, scenario, saving):
    assert cards(SAVINGS[saving]) == DECK
    assert check(scenario(SAVINGS[saving])) == []


def test_a_spreadsheet_prints_the_same_bytes_as_yaml(build, scenario):
    typed = (
        SCENARIO % """[{name: Soggy Socks, text: 'Squish, squish; "squish"', copies: 2}, {name: Éclair, text: 007}]"""
    )
    kits = [build(text, only="consequences") for text in (typed, scenario(SEMICOLONS), scenario(workbook(ROWS)))]
    assert len({kit["consequences"].path.read_bytes() for kit in kits}) == 1


def test_a_cell_may_have_several_lines_and_later_rows_keep_theirs(cards, check, scenario):
    text = 'name,text,copies\r\nA,"one\r\ntwo",1\r\nB,,%s\r\n'
    assert cards(text % 1)[0][1] == "one\ntwo"
    problem = only(check(scenario(text % "lots")))
    assert (problem.line, problem.excerpt) == (4, "B,,lots")


def test_a_list_of_one_column_keeps_its_commas(cards):
    assert [name for name, *_ in cards('Name\nWet, cold feet\n"Hic, hic"\n')] == ["Wet, cold feet", "Hic, hic"]


def test_a_list_with_no_heading_is_all_names(cards, check, scenario):
    assert [name for name, *_ in cards("Hiccups\nWet, cold feet\nSneezy\n")] == ["Hiccups", "Wet, cold feet", "Sneezy"]
    assert only(check(scenario("Hiccups\nSneezy"))).severity == "warning"


@pytest.mark.parametrize(
    ("data", "severity", "line", "says"),
    [
        ("name,notes\nA,x\nB,y", "warning", 1, '"notes" was left out'),
        ("name,,text\nA,x,\nB,y,", "warning", 2, "Column 2"),
        ("A,b,1\nname,text,copies\nC,d,1", "warning", 1, "above the headings"),
        ("name,copies\nA,2\nTotal,2", "warning", 3, "looks like a total"),
        ("name,copies\nA,2\nGesamt:,2", "warning", 3, "looks like a total"),
        ("name,copies\nA,2\nSubtotal,2\nB,1", "warning", 3, "looks like a total"),
        ("name,copies\nA,2\n,2", "warning", 3, "looks like a total"),
        ("name,string,casting\nKite,2,1", "warning", 1, '"string" and "casting" were left out'),
        ("name,copies\n,(pieces)\nA,2", "warning", 2, "looks like units"),
        ("name,text\nWET ONES,\nSocks,Squish", "warning", 2, "looks like a subheading"),
        ("name,Qty,Qty\nA,2,3", "warning", 1, '"Qty" was left out'),
        ("name,title\nA,Sir", "warning", 1, '"title" was left out'),
        ("name,Count\nA,lots", "warning", 2, '"lots" under "Count" was left out'),
        ("name,Image\nA,gone.png", "warning", 2, "no such file"),
        ("name,Image\nA,https://example.org/a.png", "warning", 2, "a file on this computer"),
        ("name,picture\nA,gone.png", "error", 2, "There is no file"),
        ("name,text\nA,Once.\\nTwice.\nB,One\\ntwo", "warning", 2, '"\\n" prints just as it is typed'),
        ("name,text\nA,Add **+2**", "warning", 2, '"**" prints just as it is typed'),
        ("Cake\nName\nPresent", "warning", 1, '"Cake" is above the headings'),
        ("|name|text|\n|-|-|\n|A|left|right|", "error", 3, "more cells than there are headings"),
        ('var cards = [\n{"name": "Muddy"}]', "error", 1, "JavaScript"),
        ("name,text\nA,Once<br>twice", "warning", 2, '"<br>" prints just as it is typed'),
        ('[{"name": "Muddy"}]', "error", 1, "JSON isn't read"),
        ("No.,Ding,Text\n1,Hat,Warm\n2,Boot,Wet", "error", 1, "columns: {Ding: name}"),
        ("|name|\n|-|\n|A|\n\n|die|\n|-|\n|1|", "warning", 1, '"die" was left out'),
        ("name,copies", "warning", 1, "nothing below the headings"),
        ("name,txt\nA,x\nB,y", "error", 1, 'Did you mean "text"'),
        ("nmae,text\nA,x", "error", 1, 'Did you mean "name" for "nmae"'),
        ("name,text,Text\nA,x,y", "error", 1, "Two columns"),
        ("name,text\nA,Squish, squish", "error", 2, "more cells than there are headings"),
        ("name,text\n,Squish", "error", 2, "has no name"),
        ('name,text\nA,"Squish\nB,y\n', "error", 2, "quote"),
        ("name\nÉclair".encode("cp1252"), "error", 2, "CSV UTF-8"),
        ("", "error", 1, "Add a row of headings"),
        (workbook(ROWS)[:-40], "error", 1, "not a spreadsheet that can be read"),
        (workbook([["About"]], ROWS), "warning", 1, "was left out"),
        (workbook([["name"], ["A", "stray"]]), "warning", 2, "Column 2"),
        (workbook([["name", "text"], ["A", "=1+1"]]), "error", 2, "B2 has a formula"),
        (workbook([["name", "text"], ["A", "#REF!"]]), "error", 2, "B2 shows the error"),
        (workbook([["name", "text"], ["A", datetime.date(2025, 1, 2)]]), "warning", 2, "prints as 2025-01-02"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_nothing_is_lost_in_silence(check, scenario, data, severity, line, says):
    problem = only(check(scenario(data)))
    assert (problem.severity, problem.line) == (severity, line)
    assert says in str(problem)


def test_the_line_that_an_error_shows_puts_it_right(write, check, scenario):
    text = scenario("No.,Was: genau?,Text\n1,Hat,Warm\n2,Boot,Wet")
    line = only(check(text)).fix.splitlines()[-1]
    deck = load([write(f"{text[:-1]}, {line}}}")]).scenario.consequences.cards
    assert [(card.name, card.text) for card in deck] == [("Hat", "Warm"), ("Boot", "Wet")]


def test_columns_can_share_the_text_or_be_ignored_and_must_exist(write, check, scenario):
    text = scenario("name,Do,Say,Mine\nA,Hop.,Boing!,x")[:-1] + ", columns: {do: text, Say: text, %s: ignore}}"
    night = load([write(text % "Mine")])
    assert (night.scenario.consequences.cards[0].text, night.problems) == ("Hop.\nBoing!", [])
    assert 'Did you mean "Mine"?' in [problem.fix for problem in check(text % "Mien")]


def test_a_card_with_the_name_of_a_heading_is_still_a_card(cards):
    assert [name for name, *_ in cards("Monster\nWet\nCold\nTitle\nHot")] == ["Monster", "Wet", "Cold", "Title", "Hot"]


def test_notes_below_a_total_are_no_cards_either(cards, check, scenario):
    text = "name,copies\nHat,2\nTotal cards,2\nMade on 3 May,"
    assert cards(text) == [("Hat", "", 2)]
    assert [problem.line for problem in check(scenario(text))] == [3, 4]


def test_of_several_sheets_the_first_with_a_name_column_is_read(cards):
    assert cards(workbook([["Title"], ["About us"]], [["name"], ["Hat"]], ROWS)) == [("Hat", "", 1)]


def test_bullets_are_a_list_of_names(cards):
    assert [name for name, *_ in cards("# Ours\n\n- Wet, cold feet\n* Hiccups\n")] == ["Wet, cold feet", "Hiccups"]


def test_a_markdown_cell_has_its_own_escapes(cards):
    assert cards("|name|text|\n|-|-|\n|A|Left \\| right<br>2 * 3 * 4 in my_own_way|")[0][1] == (
        "Left | right\n2 * 3 * 4 in my_own_way"
    )


@pytest.mark.parametrize("heading", ["Title", "Name"])
def test_a_card_may_be_called_name(cards, heading):
    assert [name for name, *_ in cards(f"{heading}\nCake\nName\nHat")] == ["Cake", "Name", "Hat"]


def test_the_lists_of_a_note_make_one_deck(cards, check, scenario):
    note = "# Indoors\n- [ ] Name\n- [x] <Captain>\n\n# Outdoors\n1. Rake"
    assert [name for name, *_ in cards(note)] == ["Name", "<Captain>", "Rake"]
    assert check(scenario(note)) == []


@pytest.mark.parametrize(
    "cell", ["![[my sun.png|80]]", "![Sun](<my sun.png>)", "![](my%20sun.png)", '<img src="my sun.png">']
)
def test_a_picture_in_a_note_goes_on_its_card(write, scenario, cell):
    write('<svg viewBox="0 0 2 2"><circle r="1"/></svg>', "my sun.png")
    night = load([write(scenario(f"|Name|Image|\n|-|-|\n|Noon|{cell}|"))])
    assert (len(night.photos), night.problems) == (1, [])


@pytest.mark.parametrize("name", ["cards.js", "cards.numbers", "cards.pdf"])
def test_another_kind_of_file_is_told_the_kinds_that_are_read(write, check, name):
    write("Hat\nBoot", name)
    assert ".xlsx, .ods, .xls, Markdown" in only(check(SCENARIO % name)).fix
