format: 1
seed: 7
space_pirates:
  rules: full
  difficulty: easy
  crew: 2
