"""Space Pirates in the editor: the step for the ship."""
