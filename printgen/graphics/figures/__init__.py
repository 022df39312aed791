"""A child drawn from parts, in a pose and with a face. The parts are in `templates/art/figure`."""

from printgen.graphics.figures.figures import Figures

__all__ = ["Figures"]
