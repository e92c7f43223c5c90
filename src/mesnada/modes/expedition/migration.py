"""Migrates a run saved in format 1, which derived its routes from the seed and had no floors."""

from msgspec.structs import replace

from mesnada.catalog.content import Catalog
from mesnada.modes.expedition.route import generate_route
from mesnada.modes.expedition.routes import lands_of, save_route
from mesnada.modes.expedition.snapshot import RunSnapshot
from mesnada.modes.expedition.specs import LANDS, LandSpec, StopKind

_COLUMNS: dict[str, tuple[tuple[StopKind, ...], ...]] = {
    "greenwood": (
        ("battle", "battle", "battle"),
        ("omen", "crossing", "battle"),
        ("battle", "siege", "omen"),
        ("merchant", "elite", "omen"),
        ("battle", "elite", "crossing", "shrine"),
        ("camp", "merchant", "battle"),
    ),
    "fens": (
        ("battle", "battle", "crossing"),
        ("omen", "siege", "battle"),
        ("merchant", "elite", "omen"),
        ("battle", "shrine", "elite", "camp"),
        ("omen", "battle", "elite"),
        ("camp", "merchant", "battle"),
    ),
    "ashlands": (
        ("battle", "battle", "siege"),
        ("omen", "crossing", "elite"),
        ("battle", "merchant", "omen"),
        ("elite", "battle", "shrine"),
        ("omen", "battle", "elite"),
        ("camp", "merchant", "elite"),
    ),
}
"""The steps that the shipped lands had then."""


def from_format_1(catalog: Catalog, saved: RunSnapshot) -> RunSnapshot:
    """Write the run's routes into it. It stays a run of classic battles, bosses and skills."""
    routes = (
        generate_route(catalog, saved.seed, _as_then(catalog, land), () if n else saved.setup.road)
        for n, land in enumerate(lands_of(catalog, saved.setup))
    )
    return replace(saved, routes=tuple(map(save_route, routes)), classic=True)


def _as_then(catalog: Catalog, land: LandSpec) -> LandSpec:
    """A pack's own steps were in force then too."""
    from_pack = any(each.pack and "columns" in each.keys for each in catalog.layers(LANDS)[land.id])
    return land if from_pack else replace(land, columns=_COLUMNS[land.id])
