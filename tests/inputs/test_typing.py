import pytest

from printgen.scenario.load import load
from tests.inputs.helpers import ZOE, card, corrected, only

AS_TYPED = ["No", "007", "3:30", "1e3", "0x1F", "null", "~", "2024-01-05", "R&D", "<Captain>", "{{ 7*7 }}", "{{x}}"]


@pytest.mark.parametrize("typed", AS_TYPED)
def test_the_model_decides_what_a_value_is(write, typed):
    own = load([write(card(f"name: {typed}", f"text: {typed}"))]).scenario.consequences.cards[0]
    assert (own.name, own.text) == (typed, typed)


def test_awkward_text_prints_as_typed_in_both_engines(build):
    rows = "".join(f"      {face}: {typed}\n" for face, typed in enumerate(AS_TYPED, 1))
    cards = "".join(f"    - name: Card\n      text: {typed}\n" for typed in AS_TYPED)
    text = f"consequences:\n  standard: false\n  cards:\n{cards}tables:\n  - name: <b>\n    rows:\n{rows}"
    built = build(text, only=["consequences", "tables"])
    for part in ("consequences", "tables"):
        assert [typed for typed in AS_TYPED if typed not in built[part].text] == []


def test_null_leaves_a_setting_at_its_default(check):
    assert check(ZOE + "portrait: null\nplayer: ~\n") == []
    assert check(ZOE + 'portrait: ""') == []


def test_a_skill_whose_name_ends_in_icon_is_no_picture(check):
    assert check(ZOE.replace("Hide", "Lexicon")) == []


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("smile: d12", "Smile: D12"),
        ("smile: d12", "smile: 12"),
        ("smile: d12", "smile: 1d12"),
        ("smile: d12", "smile: “d12”"),
        ("system: sips", "System: SIPS"),
        ("name: Zoë", "name: “Zoë”"),
        ("name: Zoë", "name: ‘Zoë’"),
        ("name: Zoë", "name: Zoe\u0308"),
        ("name: Zoë", "name: Zoë   # an ordinary note"),
    ],
)
def test_any_spelling_is_the_clean_one(write, clean, typed):
    night = load([write(ZOE.replace(clean, typed))])
    assert night.problems == []
    assert night.party[0].character == load([write(ZOE)]).party[0].character


def test_games_and_papers_go_by_their_everyday_names(write):
    scenario = load([write("Paper: US Letter\ncharacters: [{system: Chop Chop}]")]).scenario
    assert (scenario.paper, scenario.characters[0].system) == ("letter", "chop-chop")


@pytest.mark.parametrize(
    ("meant", "typed", "line"), [("attributes", "atributes", 3), ("sips", "spis", 1), ("system", "sytem", 1)]
)
def test_a_misspelling_gets_did_you_mean(check, meant, typed, line):
    problem = only(check(ZOE.replace(meant, typed)))
    assert (problem.severity, problem.line) == ("error", line)
    assert f'Did you mean "{meant}"' in problem.fix
    assert typed in problem.excerpt


def test_the_same_key_twice_names_both_lines(check):
    assert "line 2 and line 11" in only(check(ZOE + "Name: Max\n")).message


@pytest.mark.parametrize(
    "typed",
    [
        "Mission: Mars",
        "Say this:",
        "{{ 7*7 }} points",
        "{roar}",
        "[roar]",
        "[roar] loudly",
        "*roar*",
        "&Co rules",
        "& more",
        "!Boo",
        "@home",
        "% off",
        "> 5 wins",
        "- oops",
        '"Boo" he said',
        "'Tis the season",
        "Roll #1 wins",
        "#1 fan",
    ],
)
def test_a_slip_shows_the_corrected_line(write, check, typed):
    text = card("name: Oops", f"text: {typed}", "copies: 2")
    problem = only(check(text))
    assert (problem.line, problem.severity) == (5, "warning" if "#" in typed else "error")
    assert load([write(corrected(text, problem))]).scenario.consequences.cards[0].text == typed


@pytest.mark.parametrize("line", ["\tbody: d4", "\u00a0\u00a0body: d4", "  body:d4", "  body:\u00a0d4"])
def test_a_wrong_indent_or_space_shows_the_corrected_line(check, line):
    text = ZOE.replace("  body: d4", line)
    problem = only(check(text))
    assert problem.line == 5
    assert check(corrected(text, problem)) == []


def test_every_slip_in_a_file_comes_at_once(check):
    text = "title: Mission: Mars\n" + card("name: A", "text: @home") + "\tpaper: a4\n"
    assert [problem.line for problem in check(text)] == [1, 6, 7]


def test_a_comma_between_braces_is_explained(check):
    assert "comma" in only(check(card("{name: Socks, text: Squish, squelch}"))).fix


@pytest.mark.parametrize(
    ("encoding", "ending"), [("utf-8-sig", "\n"), ("utf-16", "\r\n"), ("utf-8", "\r\n"), ("utf-8", "\r")]
)
def test_any_unicode_and_line_ending_give_the_same_character(write, encoding, ending):
    saved = load([write(ZOE.replace("\n", ending).encode(encoding))]).party[0].character
    assert saved == load([write(ZOE)]).party[0].character


@pytest.mark.parametrize(
    ("data", "line"), [(ZOE.encode("cp1252"), 2), (b"{\\rtf1\\ansi title}", 1), (b"\x89PNG\r\n\0", 1)]
)
def test_other_bytes_say_how_to_save_as_utf8(check, data, line):
    problem = only(check(data))
    assert problem.line == line
    assert "Save it as UTF-8: in Notepad" in problem.fix


def test_a_control_code_is_named_at_its_line(check):
    problem = only(check(ZOE.replace("Hide", "Hi\x0bde")))
    assert (problem.line, "U+000B" in problem.message) == (9, True)


@pytest.mark.parametrize(
    ("rows", "says"),
    [
        ("{1-2: a, 5-6: b}", "no row for faces 3-4"),
        ("{1-4: a, 4-6: b}", "claim face 4"),
        ("{1-6: a, 7: b}", "7 goes beyond a d6"),
    ],
)
def test_a_faulty_table_names_the_faces(check, rows, says):
    assert says in only(check(f"tables:\n  - {{name: Loot, die: d6, rows: {rows}}}")).message


def test_a_newer_format_is_refused(check):
    assert "format 2" in only(check("format: 2\nanything: new")).message


def test_a_needed_key_left_empty_is_not_called_missing(check):
    problem = only(check(ZOE.replace("power: {name: Talks to dinosaurs, die: d10}", "power:\n  name:\n  die: d10")))
    assert (problem.line, problem.message) == (11, '"name" is empty.')
