"""Unmodified open-licence fonts, with their licences. It installs as `printgen.fonts`."""
