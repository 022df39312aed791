"""What everything stands on: dice, tables, problems, limits, and what a game must provide."""
