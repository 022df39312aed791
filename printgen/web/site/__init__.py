"""The phone pages: static files that roll the tables, and whatever each game adds."""

from printgen.web.site.pages import site_files

__all__ = ["site_files"]
