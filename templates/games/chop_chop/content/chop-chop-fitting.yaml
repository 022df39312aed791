# How an adventure's tasks are worded for Chop Chop.
keeps:
  superhero: roll 3 dice and keep the best; it can't fail
  master: roll 3 dice, keep the best, get 0 or +
  trained: roll 3 dice, keep the middle, get 0 or +
  unskilled: roll 3 dice, keep the worst, get 0 or +
no_roll: no roll, it just works
unkind: [Weapons, Intimidating, Picking Pockets]    # skills that a story never suggests
briefing: >-
  On ordinary dice, 1 and 2 are −, 3 and 4 are 0, and 5 and 6 are +.
  On a + with no words of its own, the child says what extra good thing happens.
  A hero who is a step down a ladder keeps the next worse die when rolling it.
  A task that names a special uses it.
first_aid: "For each step that anybody loses, {name} may roll {skill} once to give it back."
lent_point: Lend them one hero point to share, for a task or for the showdown.
wow: "Yes, with a +? Wow! Also read:"
heroic: "Before the roll, offer this for a hero point. It counts as Yes, with whatever Yes earns. Read:"
buy: "If they buy, read Yes. The named child rolls {ladder} ({keeps}), and only on − loses a step."
growth: "A build point, to spend or to save: {names}."
showdown:
  rules: Each round, everybody rolls 3 dice. A kept 0 colours one star, and a + two. They win as soon as all are coloured, and lose if not after round {n}.
  paying: A hero who has lost no step tonight may pay one, of Health or Courage, to turn a − into a 0. A hero point turns any roll into a +.
  goal: To win
  trick: Each hero says how their own job or skill sees through it.
  keeps:
    superhero: keep the best, − is 0
    master: keep the best
    trained: keep the middle
    unskilled: keep the worst
