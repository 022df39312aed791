# The rules so far, and the secrets up to a rescue.
space_pirates:
  mission: 5
  crew: [Ida, Ole]
