"""The languages that a kit prints in. Each but English is a folder of gettext catalogues in `templates/languages`."""
