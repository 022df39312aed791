"""Chooses what to print, binds it and writes it."""
