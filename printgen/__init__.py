"""Turns a short YAML file into a whole game night on paper."""

__version__ = "1.0.0"
