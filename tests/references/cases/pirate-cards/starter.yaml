# The starter game, for a crew with a colour of its own.
space_pirates:
  rules: starter
  crew: [{name: Ida, colour: purple}, Ole]
