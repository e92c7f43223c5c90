"""The kinds of ground on a floor, and a map of them that can answer "where is it opaque?"."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import msgspec

from mesnada.catalog.content import Catalog, DrawnSpec, Kind, require_glyph
from mesnada.catalog.fields import Amount
from mesnada.core.errors import Invalid
from mesnada.core.grid import Region
from mesnada.core.message import Message, message
from mesnada.engine.terrain import TileMap, TileSpec

LONGEST_FIRE = 6
_BUILT_WITH = ("floor", "spring", "exit")
"""The grounds that the generator puts on the way out."""


class GroundSpec(TileSpec, frozen=True, kw_only=True):
    becomes: str = "floor"
    """What is left when it burns, melts, opens, is cut or felled, or is used up."""
    solid: bool = False
    """It stops flyers too."""
    opaque: bool = False
    blocks: bool = False
    """It stops shots and charges."""
    burns: Annotated[int, msgspec.Meta(ge=0, le=LONGEST_FIRE)] = 0
    """For how many turns, once it is lit."""
    flashes: bool = False
    """All of a patch catches fire at once."""
    ignites: bool = False
    douses: bool = False
    conducts: bool = False
    swallows: bool = False
    """A walker who ends up on it is gone."""
    collapses: bool = False
    """When it burns, it gives way to the water or the chasm beside it."""
    slides: bool = False
    melts: bool = False
    frozen: str | None = None
    opens: bool = False
    cut: bool = False
    felled: bool = False
    bursts: Amount = 0
    """The damage that it does round it, a turn after it is lit or struck. It can be pushed."""
    heals: Amount = 0
    exit: bool = False

    @property
    def firm(self) -> bool:
        """Whether a walker can always cross it unhurt, whatever has burnt."""
        return self.walkable and not (self.collapses or self.burn_percent)

    @property
    def _lasts(self) -> bool:
        return not (self.burns or self.frozen or self._wears_without_fire)

    @property
    def _wears_without_fire(self) -> bool:
        return bool(self.melts or self.opens or self.cut or self.felled or self.heals)

    def _may_turn_into(self, later: "GroundSpec", *, by_fire: bool) -> bool:
        """No change may wall a unit in, and only a burning bridge may close a way."""
        if later.solid and not self.solid:
            return False
        if self.collapses and by_fire and not self._wears_without_fire:
            return later.walkable or later.swallows
        return not self.walkable or (later.walkable and (self.collapses or not later.collapses))

    def check(self, catalog: Catalog) -> None:
        DrawnSpec.check(self, catalog)
        require_glyph("mark", self.mark)
        catalog.require(GROUNDS, "becomes", self.becomes)
        if self.frozen:
            catalog.require(GROUNDS, "frozen", self.frozen)
        if self.walkable and (self.solid or self.swallows or self.bursts):
            raise Invalid("walkable", message("fault.floor.not_walkable"))
        if self.collapses and not self.walkable:
            raise Invalid("collapses", message("fault.floor.bad_bridge"))
        if self.solid and self.swallows:
            raise Invalid("swallows", message("fault.floor.solid_gap"))
        if self.exit and not (self.firm and self._lasts):
            raise Invalid("exit", message("fault.floor.bad_exit"))
        if (self.id in _BUILT_WITH and not self.firm) or (self.id == "exit" and not self.exit):
            raise Invalid("", message("fault.floor.built_with", ground=self.id))
        for key, later in (("becomes", self.becomes), ("frozen", self.frozen)):
            if later and not self._may_turn_into(catalog[GROUNDS][later], by_fire=key == "becomes"):
                raise Invalid(key, message("fault.floor.traps", ground=later))
        first = next(each for each in catalog[GROUNDS].values() if each.mark == self.mark)
        if first.id != self.id:
            raise Invalid("mark", message("fault.glyph_taken", glyph=self.mark, other=first.id))

    def describe(self) -> list[Message]:
        passage = "open" if self.walkable else "solid" if self.solid else "flyers"
        facts = [passage, *(name for name in _DESCRIBED if getattr(self, name))]
        values = {"percent": self.burn_percent, "damage": self.bursts, "health": self.heals}
        return [Message(f"rule.ground.{fact}", values) for fact in facts]


_DESCRIBED = (
    *("opaque", "opens", "swallows", "slides", "burn_percent", "ignites", "burns", "flashes"),
    *("collapses", "melts", "douses", "conducts", "bursts", "heals", "exit"),
)

GROUNDS = Kind("terrains", GroundSpec)


def require_harmless_ground(catalog: Catalog, key: str, ground: str) -> None:
    """Raise `Invalid` unless the ground can be spread over bare floor without closing a way."""
    catalog.require(GROUNDS, key, ground)
    spec = catalog[GROUNDS][ground]
    if not spec.firm or spec.slides or spec.exit:
        raise Invalid(key, message("fault.floor.cannot_pour", ground=ground))


UNKNOWN = GroundSpec(
    id="unknown", glyph=" ", mark=" ", color="white", walkable=False, solid=True, opaque=True,
    blocks=True, background="#0e0f14", texture="flat",
)  # fmt: skip
"""A cell that was never seen. The rules treat it as a wall."""


class FloorMap(TileMap[GroundSpec]):
    def __init__(self, rows: Sequence[str], grounds: Mapping[str, GroundSpec]) -> None:
        self._where: dict[str, Region] = {}
        self._marks_with: dict[str, list[str]] = {}
        super().__init__(rows, grounds)

    def where(self, quality: str) -> Region:
        """The cells whose ground has one of `GroundSpec`'s qualities, such as `opaque`."""
        region = self._where.get(quality)
        if region is None:
            if quality not in self._marks_with:
                marks = [mark for mark, ground in self.legend.items() if getattr(ground, quality)]
                self._marks_with[quality] = marks
            region = sum(map(self._regions.__getitem__, self._marks_with[quality]))
            self._where[quality] = region
        return region

    def wear_out(self, region: Region) -> None:
        """Turn each cell's ground into what it `becomes`."""
        for ground in self.legend.values():
            if cells := region & self.region_of(ground):
                region ^= cells
                self.paint(cells, self.tiles[ground.becomes])

    def _update_regions(self) -> None:
        self._where = {}  # A new dict, since copies share the old one.
        self.walkable = self.where("walkable")
