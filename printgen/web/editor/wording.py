"""The editor's own words, which are data beside its templates. Each game's are beside its own."""

from functools import cache

from printgen.inputs.bundled import bundled, template_folders
from printgen.inputs.content import Words
from printgen.inputs.tree import Map
from printgen.inputs.yaml_file import read_yaml

TEMPLATES = bundled("templates", "web", "editor")


@cache
def words() -> Words:
    shared, *of_games = (folder / "words.yaml" for folder in template_folders("web/editor"))
    tree = read_yaml(shared, [])
    for path in filter(lambda path: path.exists(), of_games):
        _add(tree, read_yaml(path, []))
    return Words(tree)


def _add(tree: Map, more: Map) -> None:
    for key, value in more.items():
        if isinstance(value, Map) and isinstance(tree.get(key), Map):
            _add(tree[key], value)
        else:
            tree.put(key, value, more.places[key])
