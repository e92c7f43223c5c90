"""How the ground looks in each land."""

from mesnada.engine.terrain import Terrain, TileSpec
from mesnada.modes.siege.specs import LandSpec
from mesnada.ui.views import Ground


def legend(terrain: Terrain, land: LandSpec) -> dict[str, Ground]:
    """Each ground's look, by its mark. A glyph is the same in every land."""
    return {mark: _ground(tile, land) for mark, tile in terrain.legend.items()}


def _ground(tile: TileSpec, land: LandSpec) -> Ground:
    if look := land.scenery.get(tile.id):
        return Ground.of(tile)._replace(
            color=look.color or tile.color,
            background=look.background or tile.background,
            texture=look.texture or tile.texture,
        )
    if tile.id == "plains":
        return Ground(tile.glyph, land.color, texture="sparse")
    return Ground.of(tile)
