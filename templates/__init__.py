"""Page templates, pictures and all game content. It installs as `printgen.templates`."""
