"""Installs Pango, a browser or npm if it is missing and we have the right to, or else prints the command that does.

python scripts/system_packages.py pango [chromium] [firefox] [npm]
"""

import os
import shutil
import subprocess
import sys
from ctypes.util import find_library

from printgen import system


def is_present(need: str) -> bool:
    if need == "pango":
        return bool(find_library("pangoft2-1.0"))
    if need == "npm":
        return bool(shutil.which("npm"))
    programs = system.FIREFOXES if need == "firefox" else system.BROWSERS
    return bool(os.environ.get(f"PRINTGEN_{need.upper()}")) or any(map(shutil.which, programs))


def install(need: str) -> None:
    manager = system.package_manager()
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    command = system.install_command(need, sudo=not is_root)
    if manager and command and (is_root or not manager.needs_root or _sudo_needs_no_password()):
        print(f"Installing {need}: {command}", flush=True)
        quietly = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        if subprocess.run(command, shell=True, env=quietly, stdin=subprocess.DEVNULL).returncode == 0:
            return
    remedy = (
        system.pango_remedy() if need == "pango" else f"Run: {command}" if command else "Install it, and try again."
    )
    print(f"{need.title()} is missing. {remedy}")


def _sudo_needs_no_password() -> bool:
    return bool(shutil.which("sudo")) and subprocess.run(["sudo", "-n", "true"], capture_output=True).returncode == 0


if __name__ == "__main__":
    for wanted in sys.argv[1:]:
        if not is_present(wanted):
            install(wanted)
