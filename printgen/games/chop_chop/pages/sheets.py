"""The kinds of sheet that Chop Chop has."""

from printgen.games.chop_chop.pages.picture_sheet import PictureSheet
from printgen.games.chop_chop.pages.small_card import SmallCard
from printgen.games.chop_chop.pages.word_sheet import WordSheet
from printgen.sheets.hero import Sheets

SHEETS = Sheets(words=WordSheet, pictures=PictureSheet, card=SmallCard)
