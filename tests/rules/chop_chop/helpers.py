from printgen.files.content import Content
from printgen.rules.chop_chop import ChopChop
from printgen.rules.chop_chop.models import Book, Character, Options

BOOK = Content().model("chop-chop", Book)


def game(**rules):
    return ChopChop(BOOK, Options.model_validate({"chop_chop": rules}))


def character(**keys):
    return Character.model_validate({"system": "chop-chop", "name": "Dot", **keys})


def hero(**keys):
    return game().hero(character(**keys))


def errors(**keys):
    return [finding for finding in game().check(character(**keys)) if finding.severity == "error"]
