"""Space Pirates at the command line."""
