# How an adventure's tasks are worded for Chop Chop.
keeps:
  superhero: roll 3 dice and keep the best; it can't fail
  master: roll 3 dice, keep the best, get 0 or +
  trained: roll 3 dice, keep the middle, get 0 or +
  unskilled: roll 3 dice, keep the worst, get 0 or +
no_roll: no roll, it just works
unkind: [Weapons, Intimidating, Picking Pockets]    # skills that a story never suggests
briefing: >-
  On a + with no words of its own, the child says what extra good thing happens.
  A hero who is a step down a ladder keeps the next worse die when rolling it.
  A task that names a special uses it.
first_aid: "{name} may roll {skill} to give a lost step back."
lent_point: Lend them one hero point to share, for a task or for the showdown.
wow: "Kept a +? Wow! Also read:"
heroic: "Worth a hero point! If one is spent, nobody rolls, and it works:"
buy: "If they buy, read Yes. Roll {ladder} ({keeps}): on − lose a step."
growth: "A build point, to spend or to save: {names}."
showdown:
  rules: Each round, everybody rolls 3 dice. A kept 0 colours one star, and a + two. Colour them all in {n} rounds to win.
  paying: A hero who has lost no step tonight may pay one, of Health or Courage, to turn a − into a 0. A hero point turns any roll into a +.
  goal: To win
  trick: Each hero says how their own job or skill sees through it.
  keeps:
    superhero: keep the best, − is 0
    master: keep the best
    trained: keep the middle
    unskilled: keep the worst
