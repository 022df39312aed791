"""`printgen serve`: forms drawn on the server, whose every control is a change to a draft of the family's YAML."""
