"""The most that printgen accepts. Each limit is well above ten school clubs' worth of use."""

FILE_BYTES = 4_000_000
NESTING = 20
VALUES = 200_000  # in one file, counting each alias as the values it repeats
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
FONT_BYTES = 200_000_000
SCENES = 100
TASKS = 30  # in one scene
