"""The kinds of sheet that Rocket House has."""

from printgen.games.rocket_house.pages.picture_sheet import PictureSheet
from printgen.games.rocket_house.pages.small_card import SmallCard
from printgen.games.rocket_house.pages.word_sheet import WordSheet
from printgen.sheets.hero import Sheets

SHEETS = Sheets(words=WordSheet, pictures=PictureSheet, card=SmallCard)
