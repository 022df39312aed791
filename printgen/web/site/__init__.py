"""The phone pages: static files that roll the tables, draw pirate cards and roll SIPS dice."""

from printgen.web.site.pages import site_files

__all__ = ["site_files"]
