"""Chop Chop at the command line."""
