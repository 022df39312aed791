"""The languages that a kit prints in: English, and a folder of catalogues for each other."""
