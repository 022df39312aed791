extras: [certificate]
space_pirates:
  crew: [Zoë, Max]
