"""The programs that pip can't install, and the command that installs each on this system.

It uses only the standard library, so that the Makefile can ask before anything else is there.
"""

import shutil
import sys
from typing import NamedTuple

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
FIREFOXES = ("firefox-esr", "firefox")
PIXI_ROUTE = "Install pixi from https://pixi.sh, then in printgen's folder run: pixi run printgen build"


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
    """Python on Windows and macOS often can't find a Pango that was installed apart from it, so pixi comes first."""
    command = install_command("pango")
    return f"Run: {command}" if command and sys.platform.startswith("linux") else PIXI_ROUTE
