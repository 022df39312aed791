"""The programs that pip can't install, where they are, and the command that installs each on this system.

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


class Manager(NamedTuple):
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
            "cjk": "fonts-noto-cjk",
        },
    ),
    "dnf": Manager(
        ("dnf install -y",),
        {"pango": "pango", "chromium": "chromium", "firefox": "firefox", "cjk": "google-noto-sans-cjk-fonts"},
    ),
    "pacman": Manager(
        ("pacman -S --noconfirm",),
        {"pango": "pango", "chromium": "chromium", "firefox": "firefox", "cjk": "noto-fonts-cjk"},
    ),
    "apk": Manager(
        ("apk add",),
        {"pango": "pango harfbuzz-subset", "chromium": "chromium", "firefox": "firefox", "cjk": "font-noto-cjk"},
    ),
    "brew": Manager(
        ("brew install",),
        {"pango": "pango", "chromium": "--cask google-chrome", "firefox": "--cask firefox"},
        needs_root=False,
    ),
}


def find_browser() -> str | None:
    """Edge, Chrome or Chromium. If the environment names one, no other will do."""
    named = os.environ.get(BROWSER_VARIABLE, "").strip('"')
    places = [named] if named else [*BROWSERS, *map(str, _usual_places())]
    return next(filter(None, map(shutil.which, places)), None)


def _usual_places() -> list[Path]:
    on_windows = [os.environ[name] for name in _WINDOWS_FOLDERS if name in os.environ]
    on_a_mac = [Path(folder).expanduser() for folder in _MAC_FOLDERS] if sys.platform == "darwin" else []
    return [
        *(Path(folder, browser) for browser in _WINDOWS_BROWSERS for folder in on_windows),
        *(folder / f"{name}.app/Contents/MacOS/{name}" for name in _MAC_BROWSERS for folder in on_a_mac),
    ]


def package_manager() -> Manager | None:
    return next((manager for program, manager in _MANAGERS.items() if shutil.which(program)), None)


def install_command(need: str, sudo: bool = True) -> str | None:
    """For "pango", "chromium", "firefox" or "cjk" fonts. None where no package manager that we know has it."""
    manager = package_manager()
    if not manager or need not in manager.packages:
        return None
    prefix = "sudo " if sudo and manager.needs_root else ""
    return f"{' && '.join(prefix + step for step in manager.install)} {manager.packages[need]}"


def pango_remedy() -> str:
    """Python on Windows and macOS often can't find a Pango that was installed apart from it, so there it is pixi."""
    command = install_command("pango")
    return f"Run: {command}" if command and sys.platform.startswith("linux") else PIXI_ROUTE
