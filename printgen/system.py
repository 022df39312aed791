"""The programs that pip can't install, where they are, and the command that installs each.

It uses only the standard library, so that the Makefile can ask before anything else is there.
"""

import os
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

FIREFOXES = ("firefox-esr", "firefox")
BROWSER_VARIABLE = "PRINTGEN_CHROMIUM"
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "microsoft-edge", "chrome", "msedge")
PIXI_ROUTE = "Install pixi from https://pixi.sh, then in printgen's folder run: pixi run printgen build"

_WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
_WINDOWS_BROWSERS = (
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
    "Chromium/Application/chrome.exe",
)
_MAC_FOLDERS = ("/Applications", "~/Applications")
_MAC_BROWSERS = ("Google Chrome", "Microsoft Edge", "Chromium")
_CHROMIUM_SNAP = Path("/snap/bin/chromium")


class Manager(NamedTuple):
    """A package manager: its commands, and its name for each thing that printgen needs."""

    install: tuple[str, ...]
    packages: dict[str, str]
    needs_root: bool = True


_MANAGERS = {
    "apt-get": Manager(
        ("apt-get update", "apt-get install -y"),
        {
            "pango": "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
            "chromium": "chromium",
            "firefox": "firefox-esr",
            "npm": "npm",
            "cjk": "fonts-noto-cjk",
        },
    ),
    "dnf": Manager(
        ("dnf install -y",),
        {
            "pango": "pango",
            "chromium": "chromium",
            "firefox": "firefox",
            "npm": "npm",
            "cjk": "google-noto-sans-cjk-fonts",
        },
    ),
    "pacman": Manager(
        ("pacman -S --noconfirm",),
        {"pango": "pango", "chromium": "chromium", "firefox": "firefox", "npm": "npm", "cjk": "noto-fonts-cjk"},
    ),
    "apk": Manager(
        ("apk add",),
        {
            "pango": "pango harfbuzz-subset",
            "chromium": "chromium",
            "firefox": "firefox",
            "npm": "npm",
            "cjk": "font-noto-cjk",
        },
    ),
    "brew": Manager(
        ("brew install",),
        {"pango": "pango", "chromium": "--cask google-chrome", "firefox": "--cask firefox", "npm": "node"},
        needs_root=False,
    ),
}


def find_browsers() -> list[str]:
    """Each Edge, Chrome and Chromium there is. If the environment names one, no other will do."""
    named = os.environ.get(BROWSER_VARIABLE, "").strip('"')
    places = [named] if named else [*BROWSERS, *map(str, _usual_places())]
    found: dict[str, str] = {}
    for program in filter(None, map(shutil.which, places)):
        found.setdefault(os.path.normcase(os.path.realpath(program)), program)
    return list(found.values())


def find_browser() -> str | None:
    """The first of `find_browsers`."""
    return next(iter(find_browsers()), None)


def _usual_places() -> list[Path]:
    places = []
    windows_folders = [os.environ[name] for name in _WINDOWS_FOLDERS if name in os.environ]
    for browser in _WINDOWS_BROWSERS:
        places += [Path(folder, browser) for folder in windows_folders]
    if sys.platform == "darwin":
        for name in _MAC_BROWSERS:
            inside = f"{name}.app/Contents/MacOS/{name}"
            places += [Path(folder, inside).expanduser() for folder in _MAC_FOLDERS]
    return places


def scratch_folder(browser: str) -> Path | None:
    """A folder that a browser can use, or None for the usual one. A snap can't see our /tmp.

    Ubuntu's chromium-browser is a script that starts the snap.
    """
    if not (Path(browser).name.startswith("chromium") and _CHROMIUM_SNAP.exists()):
        return None
    folder = Path.home() / "snap" / "chromium" / "common"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def package_manager() -> Manager | None:
    """This computer's package manager, if it is one that we know."""
    return next((manager for program, manager in _MANAGERS.items() if shutil.which(program)), None)


def install_command(need: str, sudo: bool = True) -> str | None:
    """The command that installs "pango", "chromium", "firefox", "npm" or "cjk" fonts, if known."""
    manager = package_manager()
    if not manager or need not in manager.packages:
        return None
    prefix = "sudo " if sudo and manager.needs_root else ""
    steps = " && ".join(prefix + step for step in manager.install)
    return f"{steps} {manager.packages[need]}"


def pango_remedy() -> str:
    """How to get Pango. On Windows and macOS it is pixi, as Python often can't find any other."""
    command = install_command("pango")
    return f"Run: {command}" if command and sys.platform.startswith("linux") else PIXI_ROUTE
