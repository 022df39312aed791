"""The editor and the phone pages."""
