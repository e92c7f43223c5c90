"""The content that only the siege has: grounds, survivors, zombies, assaults, maps and rules."""

from collections.abc import Iterable
from typing import Annotated, Literal

import msgspec

from mesnada.catalog.content import (
    BaseRulesSpec,
    Catalog,
    DrawnSpec,
    Kind,
    Spec,
    check_each,
    require_glyph,
)
from mesnada.catalog.fields import Amount, Color, Data, Percent, Positive, Texture
from mesnada.core.errors import Invalid
from mesnada.core.limits import LARGEST_BOARD, SMALLEST_BOARD
from mesnada.core.message import Message, Noun, message
from mesnada.engine.combat.crafting import MATERIALS, STRUCTURES, describe_amount, require_ware
from mesnada.engine.combat.creatures import CreatureSpec
from mesnada.engine.combat.effects.buffs import SimpleEffect
from mesnada.engine.combat.effects.triggers import TraitSpec
from mesnada.engine.combat.fighters import Level
from mesnada.engine.combat.gear import GEAR, require_distinct_slots
from mesnada.engine.combat.ranks import RANKS
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.terrain import TileSpec

MAX_ZOMBIES = 2000
"""The limit for one wave, and for the units of a scenario."""

BoardSide = Annotated[int, msgspec.Meta(ge=SMALLEST_BOARD, le=LARGEST_BOARD)]
SmallCount = Annotated[int, msgspec.Meta(ge=0, le=100)]
WaveCount = Annotated[int, msgspec.Meta(ge=1, le=1000)]
Stance = Literal["defend", "spread", "wall"]
"""The orders that face a wave."""
Task = Literal["guard", "follow", "hunt", "gather", "go", Stance]
Edge = Literal["right", "top", "bottom"]
Edges = Annotated[tuple[Edge, ...], msgspec.Meta(min_length=1)]
Shape = Literal["ring", "lob", "lane"]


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
        if self.gathers and not any(each.gives(self.gathers) for each in catalog[GROUNDS].values()):
            raise Invalid("gathers", message("fault.not_gathered", material=self.gathers))


class BlowSpec(Data, frozen=True, omit_defaults=True):
    """An attack that marks its cells, and lands on them some rounds later with no roll."""

    shape: Shape
    """A `ring` round the zombie, a `lob` at each survivor, or a `lane` towards the nearest."""
    range: Annotated[int, msgspec.Meta(ge=1, le=100)]
    power: Positive
    """Percent of the attack."""
    cooldown: Positive
    radius: SmallCount = 0
    """How far a lob or a lane spreads."""
    after: Positive = 1
    effects: tuple[SimpleEffect, ...] = ()

    def check(self, catalog: Catalog) -> None:
        check_each(catalog, "effects", self.effects)

    def describe(self) -> Message:
        area = message(f"rule.siege.shape.{self.shape}", range=self.range, side=2 * self.radius + 1)
        parts = [message("rule.siege.blow_power", percent=self.power)]
        parts += (effect.describe() for effect in self.effects)
        values = {"after": self.after, "cooldown": self.cooldown}
        return message("rule.siege.blow", area=area, parts=parts, **values)


class ZombieSpec(CreatureSpec, frozen=True, kw_only=True):
    xp: Amount
    drops: tuple[Drop, ...] = ()
    blows: tuple[BlowSpec, ...] = ()

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        _check_drops(catalog, self.drops, "drops")
        check_each(catalog, "blows", self.blows)

    def abilities(self, rank: int | None = None) -> list[Message]:
        return [*super().abilities(rank), *(blow.describe() for blow in self.blows)]

    def describe(self) -> list[Message]:
        facts = [*super().describe(), message("rule.siege.worth", xp=self.xp)]
        if self.drops:
            facts.append(message("rule.siege.drops", finds=[d.describe() for d in self.drops]))
        return facts


class HordeShare(Data, frozen=True):
    weight: Amount
    first_wave: WaveCount = 1


class AssaultSpec(TraitSpec, frozen=True, kw_only=True):
    """A kind of wave that needs an answer of its own. All its zombies have its traits."""

    horde: Annotated[dict[str, Positive], msgspec.Meta(min_length=1)]
    """Each zombie's weight."""
    size: Positive = 100
    """Percent of an ordinary wave's."""
    edges: Edges | None = None
    """Where it may come from. `None` leaves it to the map."""
    plunder: Amount = 0
    """If set, its zombies run straight for the store, and hit it with this percent of attack."""
    order: Stance = "defend"
    """The order that answers it, which hints suggest."""
    weapon: str | None = None
    """Likewise, the weapon to hand out."""

    def check(self, catalog: Catalog) -> None:
        super().check(catalog)
        catalog.require(ZOMBIES, "horde", *self.horde)
        catalog.require(GEAR, "weapon", *filter(None, [self.weapon]))
        if self.weapon and catalog[GEAR][self.weapon].slot != "weapon":
            raise Invalid("weapon", message("error.not_a_weapon", ware=GEAR.noun(self.weapon)))

    def describe_at(self, rank: int | None) -> list[Message]:
        horde = [ZOMBIES.noun(kind) for kind in self.horde]
        facts = [message("rule.siege.assault", horde=horde, size=self.size)]
        if self.plunder:
            facts.append(message("rule.siege.raids", percent=self.plunder))
        return facts + super().describe_at(rank)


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
    """What an ordinary wave is made of."""
    assaults: dict[str, WaveCount] = msgspec.field(default_factory=dict)
    """The first wave on which each may come."""
    edges: Edges = ("right",)
    """Where waves come from. The first two always take the first edge."""
    boss: str | None = None
    """The zombie that leads the last wave."""
    store: str | None = None
    """The structure that holds the stock."""
    must_hold_store: bool = False
    """Whether the siege is lost as soon as the store falls."""
    far_nodes: tuple[str, ...] = ()
    """The nodes that lie in the zombies' half of the map."""
    top_level: Level = RANKS

    def check(self, catalog: Catalog) -> None:
        catalog.require(GROUNDS, "nodes", *self.nodes)
        catalog.require(GROUNDS, "scenery", *self.scenery)
        catalog.require(ZOMBIES, "horde", *self.horde)
        catalog.require(ASSAULTS, "assaults", *self.assaults)
        catalog.require(ZOMBIES, "boss", *filter(None, [self.boss]))
        catalog.require(STRUCTURES, "store", *filter(None, [self.store]))
        catalog.require(GROUNDS, "far_nodes", *self.far_nodes)
        if not any(share.weight and share.first_wave == 1 for share in self.horde.values()):
            raise Invalid("horde", message("fault.empty_first_wave"))

    def describe(self) -> list[Message]:
        values = {"width": self.width, "height": self.height, "waves": self.waves}
        facts = [message("rule.siege.land", size=self.size, strength=self.strength, **values)]
        if self.boss:
            facts.append(message("rule.siege.boss", unit=ZOMBIES.noun(self.boss)))
        if self.top_level < RANKS:
            facts.append(message("rule.siege.top_level", level=self.top_level))
        return facts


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
    fed: Amount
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
ASSAULTS = Kind("assaults", AssaultSpec)
LANDS = Kind("lands", LandSpec)
RULES = Kind("siege", RulesSpec)


def rules_of(catalog: Catalog) -> RulesSpec:
    return catalog[RULES]["rules"]
