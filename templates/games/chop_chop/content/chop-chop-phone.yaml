# The wording of the Chop Chop roller.
title: Chop Chop dice
level: How good are you at it?
results:
  fail: Not this time.
  success: It works!
  good: It works, and how!
