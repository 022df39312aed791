format: 1
seed: 7
space_pirates:
  mission: 9
  crew: 2
