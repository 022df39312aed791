from printgen.games.chop_chop.rules.game import ChopChop
from printgen.games.chop_chop.rules.models import Character, ChopChopContent, Options
from printgen.inputs.content import ContentFiles

CONTENT = ContentFiles().model("chop-chop", ChopChopContent)


def game(**rules):
    return ChopChop(CONTENT, Options.model_validate({"chop_chop": rules}))


def character(**keys):
    return Character.model_validate({"system": "chop-chop", "name": "Dot", **keys})


def hero(**keys):
    return game().hero(character(**keys))


def errors(**keys):
    return [finding for finding in game().check(character(**keys)) if finding.severity == "error"]
