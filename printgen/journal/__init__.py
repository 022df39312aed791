"""A family's journal: their heroes, and what each week played and printed."""
