"""Builds the website: `python -m website`, or `make website`."""
