format: 1
seed: 7
space_pirates:
  mission: 7
  crew: 2
