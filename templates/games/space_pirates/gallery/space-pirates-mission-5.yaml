format: 1
seed: 7
space_pirates:
  mission: 5
  crew: 2
