"""A package for each game. Nothing outside this folder imports one: `core.registry` names them."""
