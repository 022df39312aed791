format: 1
seed: 7
space_pirates:
  rules: starter
  crew: 2
