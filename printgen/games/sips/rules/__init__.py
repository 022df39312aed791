"""The rules of SIPS. Nothing here reads a file or draws."""
