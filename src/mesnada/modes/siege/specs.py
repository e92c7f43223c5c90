"""The content that only the siege has: grounds, survivors, zombies, maps and its rules."""

from collections.abc import Iterable
from typing import Annotated, Literal

import msgspec

from mesnada.catalog.content import BaseRulesSpec, Catalog, DrawnSpec, Kind, Spec, require_glyph
from mesnada.catalog.fields import Amount, Color, Data, Percent, Positive, Texture
from mesnada.core.errors import Invalid
from mesnada.core.limits import LARGEST_BOARD, SMALLEST_BOARD
from mesnada.core.message import Message, Noun, message
from mesnada.engine.combat.crafting import MATERIALS, describe_amount, require_ware
from mesnada.engine.combat.creatures import CreatureSpec
from mesnada.engine.combat.gear import GEAR, require_distinct_slots
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.terrain import TileSpec

MAX_ZOMBIES = 2000
"""The limit for one wave, and for the units of a scenario."""

BoardSide = Annotated[int, msgspec.Meta(ge=SMALLEST_BOARD, le=LARGEST_BOARD)]
SmallCount = Annotated[int, msgspec.Meta(ge=0, le=100)]
WaveCount = Annotated[int, msgspec.Meta(ge=1, le=1000)]
Task = Literal["guard", "follow", "hunt", "gather", "go"]


class Drop(Data, frozen=True, omit_defaults=True):
    """A chance that a node or a zombie gives a material or a piece of gear."""

    chance: Percent
    material: str | None = None
    gear: str | None = None
    count: Positive = 1

    @property
    def noun(self) -> Noun:
        return GEAR.noun(self.gear) if self.gear else MATERIALS.noun(self.material or "")

    def describe(self) -> Message:
        return message(
            "rule.siege.find", what=describe_amount(self.noun, self.count), chance=self.chance
        )


def _check_drops(catalog: Catalog, drops: Iterable[Drop], key: str) -> None:
    for index, drop in enumerate(drops):
        if bool(drop.gear) == bool(drop.material):
            raise Invalid(f"{key}[{index}]", message("fault.material_or_gear"))
        require_ware(catalog, drop.noun.id, f"{key}[{index}]", GEAR if drop.gear else MATERIALS)


class GroundSpec(TileSpec, frozen=True, kw_only=True):
    """A kind of terrain. With `yields` it is a resource node, and `hp` is how much it holds."""

    yields: str | None = None
    rate: Positive = 5
    finds: tuple[Drop, ...] = ()

    def gives(self, material: str | None) -> bool:
        """Whether gathering here can give a material. `None` means any material."""
        found = (find.material for find in self.finds if find.chance)
        return bool(self.yields) and material in (None, self.yields, *found)

    def check(self, catalog: Catalog) -> None:
        DrawnSpec.check(self, catalog)
        require_glyph("mark", self.mark)
        grounds = catalog[GROUNDS]
        catalog.require(GROUNDS, "becomes", self.becomes)
        catalog.require(MATERIALS, "yields", *filter(None, [self.yields]))
        _check_drops(catalog, self.finds, "finds")
        if self.id == "plains" and not self.walkable:
            raise Invalid("walkable", message("fault.impossible"))
        blocks = not self.walkable and grounds[self.becomes].walkable
        if bool(self.hp) != bool(self.yields) or (self.hp and not blocks):
            raise Invalid("hp", message("fault.bad_node"))
        if (first := next(g for g in grounds.values() if g.mark == self.mark)).id != self.id:
            raise Invalid("mark", message("fault.glyph_taken", glyph=self.mark, other=first.id))

    def describe(self) -> list[Message]:
        if not self.yields:
            return [message("rule.tile.open" if self.walkable else "rule.siege.blocks")]
        held = describe_amount(MATERIALS.noun(self.yields), self.hp)
        facts = [message("rule.siege.node", held=held, rate=self.rate)]
        if self.finds:
            facts.append(message("rule.siege.finds", finds=[f.describe() for f in self.finds]))
        return facts


class SurvivorSpec(CreatureSpec, frozen=True, kw_only=True):
    gear: tuple[str, ...] = ()
    favours: tuple[str, ...] = ()
    """The skills to suggest for free slots, most wanted first."""
    gathers: str | None = None
    """The material to gather at the start. `None` means whichever is scarcest."""

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        catalog.require(GEAR, "gear", *self.gear)
        require_distinct_slots(catalog, self.gear)
        catalog.require(SKILLS, "favours", *self.favours)
        catalog.require(MATERIALS, "gathers", *filter(None, [self.gathers]))


class ZombieSpec(CreatureSpec, frozen=True, kw_only=True):
    xp: Amount
    drops: tuple[Drop, ...] = ()

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        _check_drops(catalog, self.drops, "drops")

    def describe(self) -> list[Message]:
        facts = [*super().describe(), message("rule.siege.worth", xp=self.xp)]
        if self.drops:
            facts.append(message("rule.siege.drops", finds=[d.describe() for d in self.drops]))
        return facts


class HordeShare(Data, frozen=True):
    weight: Amount
    first_wave: WaveCount = 1


class GroundLook(Data, frozen=True):
    """How one land draws a ground. What is left out stays as the ground has it."""

    color: Color | None = None
    background: Color | None = None
    texture: Texture | None = None


class LandSpec(Spec, frozen=True, kw_only=True):
    """One map of a campaign, and its waves."""

    width: BoardSide
    height: BoardSide
    color: Color
    """Tints the plains, unless `scenery` gives them a look."""
    scenery: dict[str, GroundLook] = msgspec.field(default_factory=dict)
    """By the id of the ground."""
    lakes: Percent
    nodes: dict[str, Amount]
    waves: WaveCount
    size: Annotated[int, msgspec.Meta(ge=1, le=MAX_ZOMBIES)]
    """Zombies in the first wave."""
    growth: Amount
    """Zombies added every ten waves."""
    strength: Positive = 100
    """The health and attack of the first wave, in percent."""
    horde: dict[str, HordeShare]

    def check(self, catalog: Catalog) -> None:
        catalog.require(GROUNDS, "nodes", *self.nodes)
        catalog.require(GROUNDS, "scenery", *self.scenery)
        catalog.require(ZOMBIES, "horde", *self.horde)
        if not any(share.weight and share.first_wave == 1 for share in self.horde.values()):
            raise Invalid("horde", message("fault.empty_first_wave"))

    def describe(self) -> list[Message]:
        values = {"width": self.width, "height": self.height, "waves": self.waves}
        return [message("rule.siege.land", size=self.size, strength=self.strength, **values)]


class RulesSpec(BaseRulesSpec, frozen=True, kw_only=True):
    campaign: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    party: Annotated[tuple[str, ...], msgspec.Meta(min_length=1, max_length=8)]
    levels: Annotated[tuple[Positive, ...], msgspec.Meta(max_length=4)]
    helpers_share: Positive
    points: Amount
    points_per_win: Amount
    slots: Annotated[int, msgspec.Meta(ge=1, le=9)]
    down_rounds: Amount
    interval: Positive
    warning: Amount
    arrival: Positive
    stronger: Amount
    build_reach: SmallCount
    rally: SmallCount
    wall_detour: SmallCount
    low_health: Percent
    wave_score: Amount

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        catalog.require(LANDS, "campaign", *self.campaign)
        catalog.require(SURVIVORS, "party", *self.party)
        if len(set(self.party)) < len(self.party):
            raise Invalid("party", message("fault.survivor_twice"))


GROUNDS = Kind("grounds", GroundSpec)
SURVIVORS = Kind("survivors", SurvivorSpec)
ZOMBIES = Kind("zombies", ZombieSpec)
LANDS = Kind("lands", LandSpec)
RULES = Kind("siege", RulesSpec)


def rules_of(catalog: Catalog) -> RulesSpec:
    return catalog[RULES]["rules"]
