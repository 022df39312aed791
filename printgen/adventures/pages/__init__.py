"""An adventure on paper: the grown-up's storybook, and the children's map, stand-ups and rewards."""
