"""What a kingdom calls for just now. The planner, the stops and the screens all go by it."""

from mesnada.modes.realm import errands, odds
from mesnada.modes.realm.commands import Build, Buy, OfferBounty
from mesnada.modes.realm.effects.units import ChangeGear
from mesnada.modes.realm.pieces import Building
from mesnada.modes.realm.random_events import GOODS
from mesnada.modes.realm.specs import BUILDINGS, BuildingWeakness, ClassWeakness, GearWeakness
from mesnada.modes.realm.state import Kingdom

_REPAIR_CASTLE_BELOW, _REPAIR_BELOW = 65, 50
_SIEGE_SIZE = 6
_FAR_FROM_FALLING, _ROUT_BELOW, _LONG_ASSAULT = 50, 60, 80


def worn_buildings(kingdom: Kingdom) -> list[Building]:
    """The buildings that are worth repairing, the castle first."""
    worn = [each for each in kingdom.buildings.values() if each.hp_percent < _REPAIR_BELOW]
    others = [each for each in worn if each is not kingdom.castle]
    return [kingdom.castle, *others] if kingdom.castle.hp_percent < _REPAIR_CASTLE_BELOW else others


def is_besieged(kingdom: Kingdom) -> bool:
    """Whether many enemies are at the castle, outnumber its defenders, and nobody is called."""
    near = kingdom.grid.disc(kingdom.castle.at, kingdom.rules.leash) & kingdom.in_sight
    enemies, troops = ((kingdom.layers[side] & near).bit_count() for side in ("enemies", "troops"))
    called = kingdom.has_bounty("defend") or not kingdom.adventurers
    return enemies >= _SIEGE_SIZE and enemies > troops and not called


def lairs_within_reach(kingdom: Kingdom) -> list[Building]:
    """The known lairs that the fit adventurers can raze. One is stormed at a time, nests apart."""
    stormed = [lair for lair in kingdom.lairs.values() if kingdom.has_bounty_on(lair)]
    return [
        lair
        for lair in kingdom.known_lairs
        if lair not in stormed
        and (lair.event or not stormed)
        and odds.readiness(kingdom, lair, fit_only=True) >= 100
    ]


def failing_assaults(kingdom: Kingdom) -> list[Building]:
    """The lairs with a bounty that are far from falling, after many losses or a long time."""
    stormed = ((kingdom.lairs.get(bounty.quarry), bounty.turns) for bounty in kingdom.bounties)
    return [
        lair
        for lair, turns in stormed
        if lair
        and lair.hp_percent >= _FAR_FROM_FALLING
        and (turns >= _LONG_ASSAULT or odds.readiness(kingdom, lair) < _ROUT_BELOW)
    ]


def assault(kingdom: Kingdom, lair: Building) -> OfferBounty:
    """The bounty that sends every adventurer against a lair."""
    return OfferBounty("kill", lair.at, errands.reward_for(kingdom, "kill", lair.at, lair.id))


def call_home(kingdom: Kingdom) -> OfferBounty:
    """A modest bounty to defend the castle, which those on an assault will ignore."""
    sums = 2 if kingdom.gold >= 2 * errands.ROUND_SUM else 1
    return OfferBounty("defend", kingdom.castle.at, sums * errands.ROUND_SUM)


def needs_scouts(kingdom: Kingdom) -> bool:
    """Whether a lair is hidden, and the adventurers are not taken up with any bounty."""
    hidden = not all(map(kingdom.is_visible, kingdom.main_lairs))
    return hidden and bool(kingdom.adventurers) and not kingdom.bounties


def counters(kingdom: Kingdom, lair: Building) -> list[Build | Buy]:
    """The purchases left that would work on a lair's weakness, affordable or not."""
    specs = kingdom.catalog[BUILDINGS].values()
    unbuilt = [spec for spec in specs if kingdom.built(spec.id) < spec.limit]
    match kingdom.lair_spec(lair).weakness:
        case ClassWeakness(to=kind):
            return [Build(spec.id) for spec in unbuilt if spec.recruits == kind]
        case BuildingWeakness(to=kind):
            return [Build(spec.id) for spec in unbuilt if spec.id == kind]
        case GearWeakness():
            return [*(Build(spec.id) for spec in unbuilt if spec.sells == "gear"), *arms(kingdom)]
    return []


def arms(kingdom: Kingdom) -> list[Buy]:
    """The goods in the kingdom's shops that improve gear, if most adventurers could use them."""
    lacking = sum(each.gear < kingdom.rules.top_gear for each in kingdom.adventurers)
    if lacking * 2 <= len(kingdom.adventurers):
        return []
    stocked = (each for each in kingdom.catalog[GOODS].values() if kingdom.built(each.shop or ""))
    return [Buy(each.id) for each in stocked if any(isinstance(d, ChangeGear) for d in each.deeds)]


def next_counter(kingdom: Kingdom) -> Build | Buy | None:
    """What to buy against the known lair that is nearest to being within reach."""
    known = filter(kingdom.is_visible, kingdom.main_lairs)
    lairs = [lair for lair in known if not kingdom.has_bounty_on(lair)]
    lairs.sort(key=lambda lair: -odds.readiness(kingdom, lair))
    return next((order for lair in lairs for order in counters(kingdom, lair)), None)
