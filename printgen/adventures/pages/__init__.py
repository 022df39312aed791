"""An adventure on paper: its storybook, map, stand-ups, keepsakes and poster."""
