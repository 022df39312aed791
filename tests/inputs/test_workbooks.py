import io
from datetime import time, timedelta
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Pasted
from openpyxl.styles import Font
from PIL import Image

from printgen.scenario.load import load
from tests.inputs.helpers import only, workbook

LISTS = ["consequences: {standard: false, cards: list.xlsx}", "decks: [{name: Ours, cards: list.xlsx}]"]
ROWS = [["name", "text", "copies"], ["Boot", "Hop", 1], ["Toe", None, 2], ["Hat", "Wave", 3]]
SHOWN = [
    (7, "000", "007"),
    (2.0, "General", "2"),
    (0.1 + 0.2, "General", "0.3"),
    (1.5, "0.00", "1.50"),
    (1.5, "0.##", "1.5"),
    (2.5, "0", "3"),
    (1.005, "0.00", "1.01"),
    (0.125, "0%", "13%"),
    (2, "+0;-0;0", "+2"),
    (-2, "+0;-0;0", "-2"),
    (0, '0;-0;"none"', "none"),
    (-5, '"$"#,##0.00', "-$5.00"),
    (-5, '"$"#,##0_);[Red]("$"#,##0)', "($5)"),
    (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €"),
    (5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$ 5.00"),
    (3, '0 "gold"', "3 gold"),
    (3, 'General" kg"', "3 kg"),
    (12500, '0.0,"k"', "12.5k"),
    (1.5, "# ?/?", "1 1/2"),
    (0.25, "# ??/??", "1/4"),
    (0.5, "?/8", "4/8"),
    (12345, "0.00E+00", "1.23E+04"),
    ("Pip", '"Sir "@', "Sir Pip"),
    (time(3, 30), "h:mm", "3:30"),
    (time(15, 30), "h:mm AM/PM", "3:30 PM"),
    (time(0, 5), "h:mm\\ AM/PM", "12:05 AM"),
    (time(0, 1, 30), "mm:ss", "01:30"),
    (time(0, 1, 30, 500_000), "m:ss.0", "1:30.5"),
    (timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
]


@pytest.fixture(params=LISTS, ids=["consequences", "deck"])
def read(request, write):
    """The cards, and the game night."""

    def read_workbook(rows, change):
        write(workbook(rows, change=change), "list.xlsx")
        night = load([write(request.param)])
        return [*night.scenario.decks, night.scenario.consequences][0].cards, night

    return read_workbook


def formatted(*styles):
    def change(sheet):
        for line, style in enumerate(styles, 2):
            sheet.cell(line, 1).number_format = style

    return change


def pasting(*cells):
    def change(sheet):
        for cell in cells:
            Image.new("RGB", (30, 20), "magenta").save(png := io.BytesIO(), "PNG")
            sheet.add_image(Pasted(png), cell)

    return change


def test_a_cell_prints_as_it_shows(read):
    values, styles, shown = zip(*SHOWN, strict=True)
    cards, night = read([["name"], *zip(values)], formatted(*styles))
    assert (tuple(card.name for card in cards), night.problems) == (shown, [])


@pytest.mark.parametrize("style", ["000-000", '[>5]"many";0'])
def test_a_format_that_is_not_followed_gets_a_warning(read, style):
    cards, night = read([["name"], [123456]], formatted(style))
    assert cards[0].name == "123456"
    assert "prints as 123456" in only(night.problems).message


def test_a_merged_cell_is_in_each_row_but_makes_no_row(read):
    def merge(sheet):
        for cells in ("A1:C1", "B3:B4", "A5:A900"):
            sheet.merge_cells(cells)

    cards, night = read([["Our cards"], *ROWS], merge)
    assert [(card.name, card.text) for card in cards] == [("Boot", "Hop"), ("Toe", "Hop"), ("Hat", "Wave")]
    assert night.problems == []


def test_what_is_hidden_is_left_out_and_named(read):
    def hide(sheet):
        sheet.row_dimensions[3].hidden = sheet.column_dimensions["B"].hidden = True

    cards, night = read(ROWS, hide)
    assert [(card.name, card.text) for card in cards] == [("Boot", ""), ("Hat", "")]
    assert [(one.line, "hidden" in one.message) for one in night.problems] == [(1, True), (3, True)]


def test_a_pasted_picture_goes_on_the_card_of_its_row_or_is_named(read):
    cards, night = read(ROWS, pasting("D3", "D1", "D9"))
    assert [card.picture and night.photos[card.picture].width for card in cards] == [None, 30, None]
    assert [(one.line, "left out" in one.message) for one in night.problems] == [(1, True), (9, True)]


def test_a_picture_inside_a_cell_is_named(write, check):
    """Excel saves it as an error that has `vm` beside it."""
    plain, changed = ZipFile(io.BytesIO(workbook([["name", "picture"], ["Boot", "#VALUE!"]]))), io.BytesIO()
    with ZipFile(changed, "w") as archive:
        for name in plain.namelist():
            archive.writestr(name, plain.read(name).replace(b't="e"', b't="e" vm="1"'))
    write(changed.getvalue(), "list.xlsx")
    problem = only(check(LISTS[1]))
    assert (problem.severity, problem.message) == ("warning", "The picture in cell B2 was left out.")


def test_a_picture_pasted_into_a_class_list_is_named(write, check):
    write(workbook([["name"], ["Ida"]], change=pasting("B2")), "class.xlsx")
    assert '"portrait"' in only(check("characters: [class.xlsx]")).fix


def test_what_is_crossed_out_is_not_printed(read):
    def cross_out(sheet):
        sheet["A3"].font = sheet["B4"].font = Font(strike=True)
        sheet["B2"] = CellRichText("Hop ", TextBlock(InlineFont(strike=True), "2"), "3 times")

    cards, night = read(ROWS, cross_out)
    assert [(card.name, card.text) for card in cards] == [("Boot", "Hop 3 times"), ("Hat", "")]
    assert (only(night.problems).line, "crossed out" in night.problems[0].message) == (3, True)


def test_an_error_in_a_column_that_is_not_used_stops_nothing(read):
    cards, night = read([["name", "share"], ["Boot", "#DIV/0!"]], lambda sheet: None)
    assert [card.name for card in cards] == ["Boot"]
    assert '"share" was left out' in only(night.problems).message


def open_document(rows, repeated=1):
    def cell(value):
        if isinstance(value, int):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        return f'<table:table-cell office:value-type="string"><text:p>{value or ""}</text:p></table:table-cell>'

    opening = f'<table:table-row table:number-rows-repeated="{repeated}">'
    body = "".join(f"{opening}{''.join(map(cell, row))}</table:table-row>" for row in rows)
    spaces = " ".join(
        f'xmlns:{one}="urn:oasis:names:tc:opendocument:xmlns:{one}:1.0"' for one in ("office", "table", "text")
    )
    table = f'<office:spreadsheet><table:table table:name="Ours">{body}</table:table></office:spreadsheet>'
    with ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body>{table}</office:body></office:document-content>",
        )
    return data.getvalue()


@pytest.mark.parametrize(
    "data", [open_document(ROWS), Path(__file__).with_name("cards.xls").read_bytes()], ids=["ods", "xls"]
)
def test_other_workbooks_give_the_same_cards(write, check, data):
    name = "list.ods" if data.startswith(b"PK") else "list.xls"
    write(data, name)
    night = load([write(f"decks: [{{name: Ours, cards: {name}}}]")])
    cards = [(card.name, card.text, card.copies) for card in night.scenario.decks[0].cards]
    assert (cards, night.problems) == ([("Boot", "Hop", 1), ("Toe", "", 2), ("Hat", "Wave", 3)], [])
    write(data[:700], name)
    assert "not a spreadsheet that can be read" in only(check(f"decks: [{{name: Ours, cards: {name}}}]")).message


def test_an_open_document_is_held_to_the_limits(write, check):
    write(open_document([["a", "b", "c"]], repeated=500_000), "list.ods")
    assert "past the limit" in only(check("decks: [{name: Ours, cards: list.ods}]")).message


def test_a_correction_is_read_as_excel_saves_it(write):
    """In a shared string, whose first piece has the style of the whole cell."""

    def cross_out(sheet):
        sheet["B2"].font = Font(strike=True)

    main = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/sharedStrings"
    media = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    changes = {
        b't="inlineStr"><is><t>23</t></is>': b't="s"><v>0</v>',
        b"</Types>": f'<Override PartName="/xl/strings.xml" ContentType="{media}"/></Types>'.encode(),
    }
    plain = ZipFile(io.BytesIO(workbook([["name", "copies"], ["Boot", "23"]], change=cross_out)))
    with ZipFile(changed := io.BytesIO(), "w") as archive:
        for name in plain.namelist():
            data = plain.read(name)
            for old, new in changes.items():
                data = data.replace(old, new)
            if name.endswith("workbook.xml.rels"):
                link = f'<Relationship Id="own" Type="{kind}" Target="strings.xml"/></Relationships>'
                data = data.replace(b"</Relationships>", link.encode())
            archive.writestr(name, data)
        runs = "<r><t>2</t></r><r><rPr><b/></rPr><t>3</t></r>"
        archive.writestr("xl/strings.xml", f'<sst xmlns="{main}"><si>{runs}</si></sst>')
    write(changed.getvalue(), "list.xlsx")
    assert load([write(LISTS[1])]).scenario.decks[0].cards[0].copies == 3
