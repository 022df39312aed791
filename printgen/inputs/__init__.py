"""Reading and writing YAML, spreadsheets and pictures, with the place of every value."""
