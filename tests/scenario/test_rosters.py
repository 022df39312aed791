import pytest

from printgen.core.registry import ROLE_PLAYING_GAMES
from printgen.journal.week import open_week
from printgen.scenario.load import load, salvage
from tests.inputs.helpers import ZOE, only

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
    assert party("name\nIda\nOle")[1:] == [typed[0].model_copy(update={"age": None})]


def test_a_hero_is_rolled_by_the_name_in_the_list_though_the_surname_is_not_printed(party, write):
    (whole,) = party("hero\nIda Lind")
    write("Student\nIda Lind", "class.csv")
    given = load([write("seed: 3\ncharacters: [class.csv]")]).party[0].character
    assert (whole.name, given.name) == ("Ida Lind", "Ida")
    assert given == whole.model_copy(update={"name": "Ida"})


@pytest.fixture
def read(write):
    """Each hero's name, after their player's if they have one, and every message."""

    def names(rows, name="class.csv", entry=None):
        write(rows, name)
        night = salvage([write(f"seed: 3\ncharacters: [{entry or name}]")], None, None)
        heroes = [member.character for member in night.party]
        called = [f"{one.player}: {one.name}" if one.player else one.name for one in heroes]
        return called, " ".join(f"{problem.message} {problem.fix}" for problem in night.problems)

    return names


@pytest.mark.parametrize(
    "rows",
    [
        "Name;Vorname\nLind;Ida\nBerg;Ole",
        "Nom;Prénom\nLIND;Ida\nBERG;Ole",
        "Nom de l'élève;Prénom\nLind;Ida\nBerg;Ole",
        "Apellidos,Nombre\nLind,Ida\nBerg,Ole",
        "Student Last Name,Student First Name\nLind,Ida\nBerg,Ole",
        "Full name,First name\nIda Lind,Ida\nOle Berg,Ole",
        "Email,Name,Child's name\na@b.example,Eva Lind,Ida\nc@d.example,Jo Berg,Ole",
        "First name,Last name,What is your child's name?\nEva,Lind,Ida\nJo,Berg,Ole",
        "Name (parent),Name\nEva,Ida\nJo,Ole",
        "Ihr Name;Name des Kindes\nEva;Ida\nJo;Ole",
        "Student\nIda Lind\nOle van der Berg",
        'Name\n"Lind, Ida"\n"Berg, Ole"',
        "Élève\nLIND Ida\nBERG Ole",
        "LIND;Ida\nBERG;Ole",
        "1,Ida,F,2019-04-01\n2,Ole,M,2019-06-11",
        "Class 3b\nIda\nOle",
        "Class 3b\nAutumn 2026\nFirst name\nIda\nOle",
        "Student,Spelling\n  Points Possible,10\nIda,9\nOle,7\nTest Student,0",
        "Timestamp,Child\n9:14,Ida Lind\n9:20,Ole Berg\n9:30,Ida Lind",
        "1. Ida\n2. Ole",
        'Apellidos y nombre\n"Lind Paz, Ida"\n"Berg Ruiz, Ole"',
        "Vor- und Nachname\nIda Lind\nOle Berg",
        "Child's first and last name\nIda Lind\nOle Berg",
        "Name,Name of the child who is coming\nEva,Ida\nJo,Ole",
        "Name,Child's school name\nIda,Oak Lane\nOle,Oak Lane",
        "Student,Name\n501,Ida\n502,Ole",
        "Name,Kind\nIda,elf\nOle,gnome",
        "Preferred name,First name\n,Ida\nOlly,Ole",
        "Name,Role\nMrs Berg,Teacher\nIda,Student\nOle,Student",
    ],
)
def test_the_children_are_called_by_their_given_names(read, rows):
    assert read(rows)[0] == ["Ida", "Ole"]


@pytest.mark.parametrize(
    ("rows", "heroes"),
    [
        ("Name\nCaptain Comet\nSpace Cat", ["Captain Comet", "Space Cat"]),
        ("First name\nMary Jane", ["Mary Jane"]),
        ("Nom et prénom\nLind Ida", ["Lind Ida"]),
        ("Name,Player\nComet,Ida", ["Ida: Comet"]),
        ("Last name,First name,Hero\nLind,Ida,Captain Comet", ["Ida: Captain Comet"]),
        ("Pupil\nIda Lind\nIda Berg\nOle K.", ["Ida L.", "Ida B.", "Ole K."]),
        ("Timestamp,Child\n9:14,Ida\n9:20,Ida", ["Ida", "Ida"]),
    ],
)
def test_a_name_that_is_no_surname_stays_whole(read, rows, heroes):
    assert read(rows)[0] == heroes


def test_a_surname_is_printed_if_it_is_asked_for(read):
    entry = "{roster: class.csv, columns: {Student: name}}"
    assert read("Student\nIda Lind", entry=entry) == (["Ida Lind"], "")


def test_a_later_answer_to_a_form_wins(write):
    write("Timestamp,Child,Age\n9:14,Ida Lind,5\n9:30,Ida Lind,6.0", "class.csv")
    (ida,) = load([write("characters: [class.csv]")]).party
    assert ida.character.age == "6"


@pytest.mark.parametrize("rows", ["Lind,Ida\nBerg,Ole", "Surname,Age\nLind,6", "Parent,Age\nEva,6"])
def test_advice_never_drops_a_child_or_offers_the_wrong_name(read, rows):
    heroes, said = read(rows)
    assert heroes == []
    assert "Add a row of headings" in said and "columns:" not in said


def test_a_text_file_is_a_list_unless_it_is_a_character(read):
    assert read("Ida\nOle", "class.txt")[0] == ["Ida", "Ole"]
    assert read(ZOE, "zoe.yaml.txt") == (["Zoë"], "")
    assert "CSV UTF-8" in read("PK", "class.docx")[1]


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
        ("name\nIda\nOle\nIda", "warning", 4, "Ida is on line 2 too"),
        ("Ida\nName\nOle", "warning", 1, '"Ida" is above the headings'),
        ("First name,Surname\nIda,Lind\n,Berg\nOle,Tarn", "warning", 3, "has no name"),
        ("Pupil\nIda Lind", "warning", 2, '"Ida Lind" is called "Ida"'),
        ("name,Job\nIda,Doctor", "warning", 2, 'a hero of sips has no "Job"'),
        ("name,smile\nIda,d12\nOle,d7", "error", 3, "d7"),
        ("name,game\nIda,spis", "error", 2, 'Did you mean "sips"?'),
        ("Nr,Wer,Alter\n1,Ida,6\n2,Ole,7", "error", 1, "{roster: class.csv, columns: {Wer: name}}"),
        ("name\n" + "".join(f"Ida {n}\n" for n in range(1001)), "error", 1, "limit of 1,000 characters"),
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
    assert "night.journal.yaml" in run("advance night.yaml --who Ida --mark Art")
    run("advance night.yaml --who A --mark Art")
    party = open_week([night], {}).load().party
    assert [one.character.name for one in party if one.character.marks.skills] == ["Ida", "A"]
    assert rows.read_text() == "name\nIda\nOle"


def test_a_players_surname_is_not_printed_either(write, build):
    write("Player,Hero\nIda Lind,Captain Comet\nOle Berg,Moth\n", "class.csv")
    text = build("characters: [class.csv]", only="sheets")["sheets"].text
    assert ("Captain Comet" in text, "Ida" in text, "Lind" in text) == (True, True, False)
