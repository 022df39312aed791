# How the rules' messages begin. The editor says each in its own words, from problems.said in words.yaml.
# This file is not for translating.
empty: ['"{key}" is empty.', '"{key}" is missing.']
too_long: '"{key}" is past the limit of {most} letters.'
too_many: '"{key}" is past the limit of {most} entries.'
not_a_number: '"{key}" should be a whole number'
left_off_card: '"{text}" is too long for the mini card'
no_fit: '"{text}" is too long for '
no_font: No font here can draw {letters} in "
no_picture: There is no picture for "{name}".
no_file: There is no file called "{file}".
not_a_picture: '"{file}" is not a picture'
outside: '"{file}" is outside the folder'
no_code: '"{name}" is longer than the {most} bytes'
not_an_address: '"{address}" is not an address that a phone'
two_tables: Two tables are called "{name}".
two_decks: Two decks are called "{name}".
no_stat: No card has a "{name}".
nobody_passes: Nobody in the party can pass "{name}".
never_best: "{name} is never the best at anything"
scenes_unused: This scenario has an adventure, so its own scenes
disk_full: '"{file}" could not be written, and any older copy is whole. The disk is full.'
locked: '"{file}" could not be written'
extra_unused: '"{extra}" prints nothing, since it belongs to {game}, which'
no_scenes: This adventure has no scenes.
no_such_prize: No deck has a card called "{name}".
