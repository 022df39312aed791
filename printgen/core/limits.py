"""The most that printgen accepts. Each limit is well above ten school clubs' worth of use."""

FILE_BYTES = 4_000_000
NESTING = 20
VALUES = 150_000  # in all of a game night's files, counting each alias as the values it repeats
LETTERS = 8_000_000  # likewise
KEYS = 1_000  # in one section
PROBLEMS = 500
COLUMNS = 1_024
CELLS = 1_100_000  # in one sheet of a workbook, with the empty ones
WORKBOOK_BYTES = 40_000_000
UNZIPPED_BYTES = 20_000_000  # of a workbook, without its pictures
LOOK_FILES = 500
TEMPLATE_STEPS = 100_000  # turns of a loop, macros and includes, for one page
NAME_LETTERS = 120
TEXT_LETTERS = 2_000
CHARACTERS = 1_000
COPIES = 500
CARDS = 20_000
TABLES = 300
DICE = 100
DIE_FACES = 100
PHOTO_PIXELS = 120_000_000
PHOTO_BYTES = 80_000_000
SVG_BYTES = 10_000_000
FONT_BYTES = 200_000_000
SCENES = 100
TASKS = 30  # in one scene
