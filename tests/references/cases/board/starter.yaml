space_pirates:
  crew: [Zoë, Max]
  rules: starter
