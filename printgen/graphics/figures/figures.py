"""Puts a figure together: an appearance's parts, in a pose, with a face."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from printgen.core.appearance import Appearance, Wardrobe
from printgen.core.findings import suggestion
from printgen.core.problems import PrintgenError
from printgen.graphics.drawing import Drawing, Placed, Shape
from printgen.graphics.figures.parts import Group, Node, Part, Use, read_part
from printgen.graphics.geometry import Matrix
from printgen.inputs.wardrobe import figure_colours, part_files, read_wardrobe

_FRIEND = "friend"
"""`<use href="#friend">` places another child, whom its `data-` attributes describe."""


@dataclass(eq=False)
class Figures:
    """Draws children from the figure's SVG parts, and keeps what it has read and drawn."""

    own_art: Path | None = None
    """A folder of the family's own drawings, which may add parts."""
    _files: dict[str, dict[str, Path]] = field(default_factory=dict)
    _parts: dict[Path, Part] = field(default_factory=dict)
    _drawn: dict[tuple[object, ...], Drawing] = field(default_factory=dict)

    @cached_property
    def wardrobe(self) -> Wardrobe:
        """Everything that an appearance can be made of."""
        return read_wardrobe(self.own_art)

    def names(self, kind: str) -> list[str]:
        """The names of all the `poses`, `faces` or `scenes`."""
        return list(self._files_of(kind))

    def anyone(self, *purpose: object) -> Appearance:
        """A child in everyday clothes: always the same one for the same purpose."""
        return self.wardrobe.roll(Appearance(), 0, *purpose)

    def draw(
        self,
        appearance: Appearance,
        pose: str = "standing",
        face: str | None = None,
        colour: str | None = None,
    ) -> Drawing:
        """The figure of a rolled appearance.

        `colour` changes the clothes, as for a crew's suits.
        """
        return self._drawing(appearance, self._part("poses", pose), face, colour)

    def scene(self, name: str, appearance: Appearance | None = None) -> Drawing:
        """The figure with props and a setting, such as under a rain cloud.

        Each scene has a child of its own.
        """
        scene = self._part("scenes", name)
        return self._drawing(appearance or self._described(scene.about), scene, None, None)

    def icon_of(self, scene: str) -> str | None:
        """The emoji whose place the scene takes."""
        return self._part("scenes", scene).about.get("data-icon")

    def hero_for(self, scene: str, heroes: Iterable[Appearance | None]) -> Appearance | None:
        """The first hero who suits a scene.

        A scene may leave off a hat, but nobody is drawn without their wheelchair.
        """
        needs_legs = "legs" in self._part("scenes", scene).takes
        for hero in heroes:
            if not (hero and needs_legs and self._is_seated(hero)):
                return hero
        return None

    def _is_seated(self, appearance: Appearance) -> bool:
        return any("legs" in self._part("wears", name).takes for name in appearance.wears)

    def _described(self, about: Mapping[str, str]) -> Appearance:
        typed = {key: about.get(f"data-{key.replace('_', '-')}") for key in Appearance.model_fields}
        return self.wardrobe.roll(Appearance.model_validate(typed), 0)

    def _drawing(
        self,
        appearance: Appearance,
        pose: Part,
        face: str | None,
        colour: str | None,
    ) -> Drawing:
        if (key := (appearance, pose, face, colour)) not in self._drawn:
            x, y, width, height = pose.box
            placed = self._placed(appearance, pose, face, colour, (1, 0, 0, 1, -x, -y))
            self._drawn[key] = Drawing(width, height, repeated=True, items=[placed])
        return self._drawn[key]

    def _placed(
        self,
        appearance: Appearance,
        pose: Part,
        face: str | None,
        colour: str | None,
        matrix: Matrix,
    ) -> Placed:
        things = [self._part("wears", name) for name in appearance.wears]
        parts = [
            self._part("", "body"),
            self._part("hair", appearance.hair),
            self._part("faces", face or pose.about.get("data-face", "happy")),
            *(thing for thing in things if not thing.takes & pose.takes),
        ]
        layers = _Layers(parts, pose, _colours(appearance, colour), self._friend)
        return layers.placed(pose.nodes, matrix)

    def _friend(self, use: Use) -> Placed:
        pose = self._part("poses", use.about.get("data-pose", "standing"))
        appearance, face = self._described(use.about), use.about.get("data-face")
        return self._placed(appearance, pose, face, None, use.matrix)

    def _files_of(self, kind: str) -> dict[str, Path]:
        if kind not in self._files:
            self._files[kind] = part_files(kind, self.own_art)
        return self._files[kind]

    def _part(self, kind: str, name: str) -> Part:
        files = self._files_of(kind)
        if name not in files:
            message = f'There is no "{name}" among the figure\'s {kind}.'
            raise PrintgenError(f"{message} {suggestion(name, files)}")
        if files[name] not in self._parts:
            self._parts[files[name]] = read_part(files[name])
        return self._parts[files[name]]


def _colours(appearance: Appearance, clothes: str | None) -> dict[str, str]:
    known = figure_colours()
    return {
        **known["always"],
        **known["skin"][appearance.skin],
        **known["hair_colour"][appearance.hair_colour],
        **known["colour"][appearance.colour],
        **({"currentColor": clothes} if clothes else {}),
    }


class _Layers:
    """All that one figure's parts offer, ready for a pose to place."""

    def __init__(
        self,
        parts: Sequence[Part],
        pose: Part,
        colours: Mapping[str, str],
        friend: Callable[[Use], Placed],
    ) -> None:
        self.colours, self.friend = colours, friend
        self.hidden = pose.hides.union(*(part.hides for part in parts))
        self.offered: defaultdict[str, list[Group]] = defaultdict(list)
        for part in parts:
            for node in part.nodes:
                if isinstance(node, Group):
                    self.offered[node.layer].append(node)

    def placed(self, nodes: Iterable[Node], matrix: Matrix, within: tuple[str, ...] = ()) -> Placed:
        """`within` names the layers that are being placed, so that none is placed inside itself."""
        return Placed(Drawing(0, 0, items=list(self._items(nodes, within))), matrix)

    def _items(self, nodes: Iterable[Node], within: tuple[str, ...]) -> Iterator[Shape | Placed]:
        for node in nodes:
            if isinstance(node, Shape):
                yield node._replace(fill=self._colour(node.fill), stroke=self._colour(node.stroke))
            elif node.layer in self.hidden:
                continue
            elif isinstance(node, Group):
                yield self.placed(node.nodes, node.matrix, within)
            elif node.layer == _FRIEND:
                yield self.friend(node)
            elif node.layer in self.offered and node.layer not in within:
                yield self.placed(self.offered[node.layer], node.matrix, (*within, node.layer))

    def _colour(self, name: str | None) -> str | None:
        return self.colours.get(name, name) if name else None
