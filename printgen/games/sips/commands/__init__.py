"""SIPS at the command line."""
