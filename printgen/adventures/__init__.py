"""Stories to play: their scenes, and how they suit a party."""
