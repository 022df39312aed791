"""What flows: the storybook, the guides and the roll tables, through Jinja2 and WeasyPrint."""
