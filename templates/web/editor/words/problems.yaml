# What the editor says about a problem.
problems:
  error: "To fix:"
  warning: "Tip:"
  this: This
  place: "{file}, line {line}"
  show: Show me
  remove: Take it out
  unreadable: This file can't be read yet
  unreadable_text: Open it in a text editor, put this right, then reload this page.
  # By their codes. {label} is the name of the control that they stand beside.
  said:
    empty: “{label}” is empty. Type something in it.
    too_long: “{label}” is too long. It can have up to {most} letters.
    too_many: There are too many here. The most is {most}.
    too_big: “{label}” can be {most} at most.
    too_small: “{label}” must be {least} or more.
    not_a_number: “{label}” needs a whole number, such as 3.
    no_fit: “{text}” is too long to print, even in the smallest type. Shorten it.
    no_fit_on_card: “{text}” is too long to print, even in the smallest type. Shorten it, or choose larger cards in the Print step.
    left_off_card: “{text}” is too long for a small card, so it is left off. Shorten it, or choose larger cards in the Print step.
    extra_unused: One of the extras is only for {game}, so it prints nothing. Turn it off under “Anything else?”.
    no_scenes: This adventure has no scenes. Add one, or choose a story from the shelf.
    no_such_prize: No deck has a card called “{name}” any more. Tap it in the Story step to take it off.
    no_font: "This letter can't be printed: {letters}. Take it out."
    no_picture: There is no picture called “{name}”. Tap the picture to choose another.
    no_file: The file “{file}” is missing. Choose it again, or take it out.
    not_a_picture: That file is not a picture that can be read. Choose a photo or a scanned drawing.
    not_unicode: “{file}” is saved in a way that mixes up letters. Save it as .xlsx, or choose UTF-8 as you save it, and try again.
    outside: “{file}” is outside the folder that the editor was opened in. Copy it into that folder.
    no_code: This table is too long for a QR code, so it gets none. Shorten it, or give a web address in the Print step.
    not_an_address: A phone can't open that. Type the whole address, starting with https://
    two_tables: Two tables are called “{name}”. Rename one.
    two_decks: Two decks are called “{name}”. Rename one.
    no_stat: No card has a number for “{name}” yet.
    nobody_passes: Nobody can pass “{name}”. Make it easier, or name a skill that helps.
    never_best: "{name} is never the best at anything in this adventure. Add a task that suits them."
    scenes_unused: Your own scenes are kept, but not printed. Choose “Our own story” to play them.
    disk_full: Nothing was saved, because the disk is full. Your changes are still here. Free some space, then save again.
    locked: >-
      Nothing was saved, because “{file}” can't be written. Your changes are still here. Close it if it is open in
      another program, or unlock the folder, then save again.
    column_gone: The spreadsheet has no column “{heading}” any more. Press × on it.
    faces_missing: "No row has these numbers: {faces}."
    faces_clash: Some rows have the same number, or one that the dice can't roll.
    too_many_cards: That makes more than {most} cards. Press − on “Copies”.
    too_many_pixels: That picture is too large. Choose a smaller copy of it.
    twice: “{name}” is there twice. Press × on one of them.
    number_between: “{label}” needs a number from {least} to {most}.
    choose_one_of: "“{typed}” can't be used here. Type one of these: {choices}."
    unused_here: This game has no use for “{label}”. Empty that box.
    nobody_has: Nobody has “{name}”, so it helps no one. Did you mean “{near}”?
    no_such_stake: This game has nothing called “{name}”. Choose another under “What failing brings”.
    placeholder: "{typed} is printed just as it is. For names, type {meant}."
