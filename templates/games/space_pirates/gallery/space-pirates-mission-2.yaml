format: 1
seed: 7
space_pirates:
  mission: 2
  crew: 2
