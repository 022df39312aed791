"""Gathers the files into one game night, rolls what is random, and checks it."""
