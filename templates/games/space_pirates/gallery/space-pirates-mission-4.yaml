format: 1
seed: 7
space_pirates:
  mission: 4
  crew: 2
