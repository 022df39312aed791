"""What Space Pirates needs besides its board: cards and tokens."""
