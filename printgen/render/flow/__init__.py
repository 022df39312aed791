"""What flows: character sheets, roll tables and the guide, through Jinja2 and WeasyPrint."""
