card_size: mini
backs: duplex
space_pirates:
  difficulty: classic
  crew: [Zoë, Max]
