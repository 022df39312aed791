"""A catalogue as Notepad and Poedit save it."""

from printgen.inputs.languages.catalogue import read_catalogue

SAVED = r"""# Meine Änderungen
msgid ""
msgstr ""
"POT-Creation-Date: \n"
"PO-Revision-Date: \n"
"Content-Type: text/plain; charset=utf-8\n"

msgid "Game night"
msgstr "Würfelabend"
"""


def test_a_byte_order_mark_and_blank_dates_are_no_trouble(write):
    path = write(SAVED.replace("\n", "\r\n").encode("utf-8-sig"), "kit.po")
    assert read_catalogue(path, "de")["Game night"].string == "Würfelabend"
