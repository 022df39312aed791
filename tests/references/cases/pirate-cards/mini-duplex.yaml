card_size: mini
backs: duplex
space_pirates:
  crew: [Zoë, Max]
