"""The rules of Rocket House. Nothing here reads a file or draws."""
