"""Rocket House at the command line."""
