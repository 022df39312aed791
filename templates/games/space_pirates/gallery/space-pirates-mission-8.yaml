format: 1
seed: 7
space_pirates:
  mission: 8
  crew: 2
