"""The kinds of sheet that SIPS has."""

from printgen.games.sips.pages.picture_sheet import PictureSheet
from printgen.games.sips.pages.small_card import SmallCard
from printgen.games.sips.pages.word_sheet import WordSheet
from printgen.sheets.hero import Sheets

SHEETS = Sheets(words=WordSheet, pictures=PictureSheet, card=SmallCard)
