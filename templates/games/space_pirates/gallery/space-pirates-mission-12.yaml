format: 1
seed: 7
space_pirates:
  mission: 12
  crew: 2
