import pytest

from printgen.core.registry import ROLE_PLAYING_GAMES
from printgen.scenario.load import load
from tests.inputs.helpers import only

NAMES = ["Ida", "Ole", "Łucja", "No"]


@pytest.fixture
def party(write):
    def heroes(rows, entry="class.csv", more=""):
        write(rows, "class.csv")
        night = load([write(f"seed: 3\ncharacters: [{entry}]\n{more}")])
        assert night.problems == []
        return [member.character for member in night.party]

    return heroes


@pytest.mark.parametrize("system", ROLE_PLAYING_GAMES)
def test_a_column_of_names_gives_a_sheet_for_each_child(write, build, system):
    write("Class 3b\nFirst name\n" + "\n".join(NAMES), "class.csv")
    built = build(f"characters: [{{roster: class.csv, system: {system}}}]", only="sheets")
    assert [name for name in NAMES if f" {name} " not in f" {built['sheets'].text} "] == []
    assert built.kit.warnings == ()


def test_a_row_is_the_hero_that_the_same_keys_give_whoever_else_is_listed(party):
    rolled = "age: random, attributes: random, skills: random, power: random, appearance: random"
    typed = party("", f"{{system: sips, name: Ole, {rolled}}}")
    assert party("name\nIda\nOle")[1:] == typed


def test_what_a_row_gives_is_kept_and_the_rest_is_rolled(party):
    rows = 'Kind;Held;Alter;Smile;Skills;Superkraft\nIda;Comet;6;d12;"Art 3, Sports, Stories";Talks to owls d10\nOle'
    ida, ole = party(rows)
    assert (ida.name, ida.player, ida.age, ida.dice["smile"], len(ida.dice)) == ("Comet", "Ida", "6", 12, 5)
    assert (ida.ranks["Art"], list(ida.ranks)) == (3, ["Art", "Sports", "Stories"])
    assert (ida.power_name, ida.power_die) == ("Talks to owls", 10)
    assert (ole.player, ole.name != "random", bool(ole.ranks and ole.power and ole.appearance)) == ("Ole", True, True)


def test_a_row_may_choose_parts_of_the_appearance(party):
    (ida,) = party('name,Hair,Hair color,Wears\nIda,braids,ginger,"glasses, cape"')
    assert (ida.appearance.hair, ida.appearance.hair_colour) == ("braids", "ginger")
    assert (set(ida.appearance.wears), ida.appearance.skin != "random") == ({"glasses", "cape"}, True)


def test_one_list_may_mix_the_games(party):
    rows = "Name,Game,Strength,Job,Wealth\nIda,Rocket House,5,,\nOle,chop chop,,Doctor,average\nPia,,,,"
    ida, ole, pia = party(rows)
    assert (ida.system, ida.traits["Strength"], len(ida.traits) > 3) == ("rocket-house", 5, True)
    assert (ole.system, ole.profession, ole.stats.wealth) == ("chop-chop", "Doctor", "average")
    assert pia.system == "sips"


def test_a_list_plays_the_scenarios_game_in_its_setting(party):
    (ida,) = party("name,Baking\nIda,4", more="rocket_house: {setting: {name: Kitchen, traits: [Baking]}}")
    assert (ida.system, ida.traits["Baking"]) == ("rocket-house", 4)


def test_the_keys_beside_a_roster_are_for_rows_that_leave_them_out(party):
    heroes = party("Wer,Sheet\nIda,\nOle,words", "{roster: class.csv, sheet: pictures, columns: {Wer: name}}")
    assert [(one.name, one.sheet) for one in heroes] == [("Ida", "pictures"), ("Ole", "words")]


@pytest.mark.parametrize(
    ("rows", "severity", "line", "says"),
    [
        ("name,Allergies\nIda,Nuts", "warning", 1, '"Allergies" was left out'),
        ("name,Job\nIda,Doctor", "warning", 2, 'a hero of sips has no "Job"'),
        ("name,smile\nIda,d12\nOle,d7", "error", 3, "d7"),
        ("name,game\nIda,spis", "error", 2, 'Did you mean "sips"?'),
        ("Nr,Wer,Alter\n1,Ida,6\n2,Ole,7", "error", 1, "{roster: class.csv, columns: {Wer: name}}"),
        ("name\n" + "Ida\n" * 1001, "error", 1, "limit of 1,000 characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_nothing_is_lost_in_silence(write, check, rows, severity, line, says):
    write(rows, "class.csv")
    problem = only(check("characters: [class.csv]"))
    assert (problem.severity, problem.line) == (severity, line)
    assert says in str(problem)


def test_advance_leaves_the_list_alone_and_finds_a_hero_after_it(write, run):
    rows = write("name\nIda\nOle", "class.csv")
    heroes = "".join(
        f"- {{system: sips, name: {name}, attributes: random, power: random, skills: {{Art: 3}}}}\n" for name in "ABC"
    )
    night = write(f"seed: 1\ncharacters:\n- class.csv\n{heroes}")
    assert "never changes a spreadsheet" in run("advance night.yaml --who Ida --mark Art", status=1)
    run("advance night.yaml --who A --mark Art")
    assert [one.character.name for one in load([night]).party if one.character.marks.skills] == ["A"]
    assert rows.read_text() == "name\nIda\nOle"
