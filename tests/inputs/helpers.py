import io

import openpyxl

ZOE = """\
system: sips
name: Zoë
attributes:
  smile: d12
  body: d4
  heart: d10
  hands: d6
  feet: d8
skills: {Animals: 3, Stories: 2, Hide: 2}
power: {name: Talks to dinosaurs, die: d10}
"""


def card(*lines):
    """A scenario with one card, whose lines start on line 4."""
    return "consequences:\n  standard: false\n  cards:\n    - " + "\n      ".join(lines) + "\n"


def only(problems):
    assert len(problems) == 1, "\n".join(map(str, problems))
    return problems[0]


def corrected(text, problem):
    """The text after a parent has copied in the line that the fix shows."""
    lines = text.splitlines()
    lines[problem.line - 1] = problem.fix.removeprefix("Write it like this:\n")
    return "\n".join(lines)


def workbook(*sheets, change=lambda sheet: None):
    content, output = openpyxl.Workbook(), io.BytesIO()
    content.remove(content.active)
    for rows in sheets:
        sheet = content.create_sheet()
        for row in rows:
            sheet.append(row)
        change(sheet)
    content.save(output)
    return output.getvalue()
