"""The games themselves: models, checks, dice and odds. Nothing here reads a file or draws."""
