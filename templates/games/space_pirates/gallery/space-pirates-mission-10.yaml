format: 1
seed: 7
space_pirates:
  mission: 10
  crew: 2
