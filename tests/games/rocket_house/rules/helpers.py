from printgen.games.rocket_house.rules.game import RocketHouse
from printgen.games.rocket_house.rules.models import Character, Options, RocketHouseContent
from printgen.inputs.content import ContentFiles

CONTENT = ContentFiles().model("rocket-house", RocketHouseContent)


def game(**rules):
    return RocketHouse(CONTENT, Options.model_validate({"rocket_house": rules}))


def character(**keys):
    return Character.model_validate({"system": "rocket-house", "name": "Fern", **keys})


def hero(**keys):
    return game().hero(character(**keys))


class Loaded:
    """Dice that land on the given faces, and remember their sizes."""

    def __init__(self, *faces):
        self.faces, self.sizes = iter(faces), []

    def randint(self, _, size):
        self.sizes.append(size)
        return next(self.faces)
