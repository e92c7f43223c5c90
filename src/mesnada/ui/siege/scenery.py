"""How the ground looks in each land. A land's `color` picks its scenery."""

from mesnada.engine.terrain import Terrain
from mesnada.modes.siege.specs import LandSpec
from mesnada.ui.views import Ground

_SCENERY = {
    "green": {"plains": Ground(".", "#7cb860", "#1e2e1a", "sparse")},
    "bright_white": {
        "plains": Ground(".", "#eef4ff", "#46546e", "sparse"),
        "tree": Ground("&", "#c4ece4", "#24444c", "tree"),
        "bush": Ground("*", "#9ce0b4", "#38545a", "tufts"),
        "lake": Ground("~", "#c0e6ff", "#2c64a0", "solid"),
    },
    "yellow": {
        "plains": Ground(".", "#f0cc78", "#564020", "sparse"),
        "tree": Ground("&", "#9cc850", "#3a4018", "tree"),
        "bush": Ground("*", "#c0d868", "#4c4620", "tufts"),
        "rock": Ground("o", "#f0b898", "#64341e", "tufts"),
        "lake": Ground("~", "#60d8e0", "#0c4c5c", "waves"),
    },
    "cyan": {"plains": Ground(".", "#68b8a8", "#182c2c", "sparse")},
}
"""The grounds that do not look as they do in the content, by the colour of the land."""


def legend(terrain: Terrain, land: LandSpec) -> dict[str, Ground]:
    """Each ground's look, by its mark. A glyph is the same in every land."""
    tinted = {"plains": Ground(".", land.color, texture="sparse")}
    scenery = _SCENERY.get(land.color, tinted)
    return {
        mark: scenery.get(tile.id, Ground.of(tile))._replace(glyph=tile.glyph)
        for mark, tile in terrain.legend.items()
    }
