extras: [boxes]
space_pirates:
  crew: [Zoë, Max]
