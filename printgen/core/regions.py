"""The paper that a family is likely to have, going by where they live."""

import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal

_LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"  # from Unicode's CLDR
_LOCALE = re.compile(r"[a-z]{2,3}(?:[-_][a-z]{4})?[-_]([a-z]{2})\b", re.IGNORECASE)
_MAC_REGION = re.compile(r"\brg=([a-z]{2})")  # as in en_US@rg=dezzzz
_MAC_PREFERENCES = "~/Library/Preferences/.GlobalPreferences.plist"
_EVERY_BROWSERS_DEFAULT = "en-us"

PaperName = Literal["a4", "letter"]


def system_paper() -> PaperName:
    """The paper of the region that this computer is set to, or else A4."""
    return _paper_in(_system_region())


def browser_paper(languages: Iterable[str]) -> PaperName:
    """The paper for a browser's Accept-Language tags, best first, or else the computer's.

    Only the first language counts, since "de, en-US" is a German. And people everywhere leave a
    browser at en-US, so that gives way to the computer's own region.
    """
    tags = [tag.lower() for tag in languages]
    own = [tag for tag in tags if tag[:2] == tags[0][:2] and _region_in(tag)]
    if not own:
        return system_paper()
    if own[0] == _EVERY_BROWSERS_DEFAULT and _system_region():
        return system_paper()
    return _paper_in(_region_in(own[0]))


def _paper_in(region: str) -> PaperName:
    return "letter" if region in _LETTER_REGIONS.split() else "a4"


def _region_in(locale: str) -> str:
    """The "US" of "en_US.UTF-8" or "en-US". Empty if the locale names no region."""
    found = _MAC_REGION.search(locale) or _LOCALE.match(locale)
    return found[1].upper() if found else ""


def _system_region() -> str:
    setting = os.environ.get
    locale = setting("LC_PAPER") or _desktop_locale() or setting("LC_ALL") or setting("LANG")
    return _region_in(locale or "")


def _desktop_locale() -> str:
    """The regional format that was chosen in the settings of Windows or macOS."""
    if sys.platform == "win32":
        import winreg

        settings = r"Control Panel\International"
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, settings) as key:
            return str(winreg.QueryValueEx(key, "LocaleName")[0])
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError):
            preferences = plistlib.loads(Path(_MAC_PREFERENCES).expanduser().read_bytes())
            return str(preferences.get("AppleLocale", ""))
    return ""
