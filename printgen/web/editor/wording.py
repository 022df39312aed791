"""The editor's own words, which are data beside its templates."""

from functools import cache

from printgen.inputs.bundled import bundled
from printgen.inputs.content import Words
from printgen.inputs.yaml_file import read_yaml

TEMPLATES = bundled("templates", "web", "editor")


@cache
def words() -> Words:
    return Words(read_yaml(TEMPLATES / "words.yaml", []))
