"""Starts the program."""

import sys


def start() -> None:
    """Ctrl-C may come while the commands are still being imported."""
    try:
        from printgen.cli.main import run

        run()
    except KeyboardInterrupt:
        sys.exit("Stopped.")


if __name__ == "__main__":
    start()
