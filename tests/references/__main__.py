"""`make references`, or `python -m tests.references`."""

import os
import shutil
from tempfile import TemporaryDirectory

import click

import printgen
from tests.references.cases import CASES, find_cases, strays
from tests.references.changes import SHOWN, changes_in, gone


def remake(words=(), check=False, folder=CASES, shown=SHOWN):
    """Returns the changes in the cases that have one of the words in their names."""
    cases = [case for case in find_cases(folder) if _is_chosen(case.name, words)]
    lost = [path for path in strays(folder) if _is_chosen(path.relative_to(folder).as_posix(), words)]
    if not cases and not lost:
        raise click.UsageError(f"No case has {' or '.join(words)} in its name.")
    changes = [change for case in cases for change in _changes_in(case)] + [*map(gone, lost)]
    shutil.rmtree(shown, ignore_errors=True)
    for change in changes:
        click.echo(f"{change}\n  {change.show(shown)}")
        if not check:
            change.accept()
    click.echo(f"Cases: {len(cases)}. Pictures {'that differ' if check else 'remade'}: {len(changes)}.")
    return changes


def _is_chosen(name, words):
    return not words or any(word in name for word in words)


def _changes_in(case):
    try:
        return changes_in(case)
    except printgen.PrintgenError as error:
        raise click.ClickException(f"{case.name} does not build.\n{error}") from None


@click.command()
@click.argument("words", nargs=-1)
@click.option("--check", is_flag=True, help="Show the changes, and rewrite nothing.")
def main(words, check):
    """Remake the reference pictures that changed, and show each before, after and marked in red.

    With WORDS, such as "board/" or "sips", only in the cases that have one in their name.
    """
    with TemporaryDirectory() as empty:
        os.environ["PRINTGEN_CONFIG_DIR"] = empty  # this computer's printer offset would move the backs
        changes = remake(words, check)
    raise SystemExit(1 if check and changes else 0)


if __name__ == "__main__":
    main()
