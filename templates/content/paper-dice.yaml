# The wording of the fold-up dice.
title: Make your own dice
last_step: {icon: 🎲, text: "Let it dry, then roll!"}
fudge: Fudge die
notes:
  pyramid: "Roll, then peek underneath: the hidden number counts."
  coin: "A d2 is any coin: tails is 1, heads is 2."
  again: "For a d{faces}, roll the d{real}. More than {faces}? Roll again."
  hundred: "For a d100, roll the d10 twice: tens, then ones. A 10 counts as 0, and 00 is 100."
  hundred_again: "For a d{faces}, roll the d10 twice: tens, then ones. A 10 counts as 0. Roll again on 00, or over {faces}."
