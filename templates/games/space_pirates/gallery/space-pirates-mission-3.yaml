format: 1
seed: 7
space_pirates:
  mission: 3
  crew: 2
