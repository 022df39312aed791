"""The editor: forms drawn on the server, whose controls change a draft of the family's YAML."""
