space_pirates:
  crew: [Zoë, Max]
