format: 1
seed: 7
space_pirates:
  mission: 11
  crew: 2
