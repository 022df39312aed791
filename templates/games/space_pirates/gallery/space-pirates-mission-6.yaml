format: 1
seed: 7
space_pirates:
  mission: 6
  crew: 2
