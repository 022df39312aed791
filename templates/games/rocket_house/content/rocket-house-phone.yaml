# The wording of the Rocket House roller.
title: Rocket House dice
mine: Your dice
against: The dice against you
special: Is one of yours the special die?
with_special: "Yes"
without_special: "No"
score: "Evens: {mine} against {theirs}"
levels:
  fail: Not this time.
  basic: It works!
  special: A special success!
  exceptional: An exceptional success!
surprises:
  benefit: The special die brings good luck.
  complication: The special die brings trouble.
bank: Colour one in on your sheet.
