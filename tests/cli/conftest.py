import shlex

import pytest

from tests.cli.sips_family import NIGHT, ZOE


@pytest.fixture
def run(command):
    """What a command line prints, given that it ends with this status."""

    def run_line(line, answers=None, status=0):
        result = command(*shlex.split(line), typed=answers)
        assert result.exit_code == status, result.output
        return result.output

    return run_line


@pytest.fixture
def family(run, write):
    """The same, in a folder that holds zoe.yaml and night.yaml."""
    write(ZOE, "zoe.yaml")
    write(NIGHT)
    return run
