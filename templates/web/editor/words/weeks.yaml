# What the editor says about a family's weeks and their journal.
weeks:
  many: "{name} and friends: {n} heroes"
  week: Week {n}
  gone: "{file} is gone"
  mission: mission {n}
  without: without {names}
  not_printed: not printed yet
  how_did_it_end: How did week {n} end?
  start: Start week {n}
  print: Print week {n}
problems:
  said:
    hero_renamed: “{new}” is taken to be the hero who was called {old}, and keeps all that they had.
    hero_rolled_again: Some of what was rolled for {name} no longer went with the rest, so it has been rolled again.
    nobody_away: "{name} is marked as away, but there is no such hero."
    no_heroes: Add a hero first, to go on another adventure.
    journal_changed: Another program changed {file} just now. Try again.
    journal_newer: "{file} was written by a newer printgen, and has been left as it is. Install that version."
    journal_damaged: The journal {file} is damaged, and has been left as it is. Put back a copy of it, or mend it in a text editor. To start afresh without its heroes, move it out of the folder.
    journal_missing: The journal {file} is missing. It has these heroes, with all that they have earned. Put it back in the folder.
    journal_unwritten: The kit is downloaded, but the journal could not be written, so next week can't know what it had. Check that the folder can be written to, then download again.
