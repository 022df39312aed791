space_pirates:
  crew: [Ida, Ole]
