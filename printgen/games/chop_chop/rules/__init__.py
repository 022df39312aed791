"""The rules of Chop Chop. Nothing here reads a file or draws."""
