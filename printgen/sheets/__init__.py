"""What every game's character sheets and small cards are made from."""
