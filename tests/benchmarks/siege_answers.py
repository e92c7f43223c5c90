"""What each kind of assault costs a party under each answer. No one answer should fit them all.

python -m tests.benchmarks.siege_answers [WAVES]
"""

import sys
from statistics import mean
from typing import NamedTuple

from mesnada.catalog.content import Catalog
from mesnada.modes.siege.bots import moves
from mesnada.modes.siege.commands import Advance
from mesnada.modes.siege.mode import MODE
from mesnada.modes.siege.schedule import Schedule
from mesnada.modes.siege.setup import SiegeSetup, UnitSetup
from mesnada.modes.siege.specs import LANDS

FIRST_WAVE, MOST_ROUNDS, NOTICE = 6, 70, 12
ARMOUR = ("round_shield", "gladiator_helmet", "light_iron_armour", "long_trousers", "iron_boots")
PARTY = {"jan": "H7", "karl": "H8", "betty": "H9", "moldor": "G8"}
STOCK = {"torch": 4, "bow": 4, "katana": 4, "stone_wall": 5}
ANSWERS = {
    "defend": "order all defend",
    "spread": "order all spread",
    "wall": "order all wall",
    "torch": "arm torch",
    "katana": "arm katana",
    "bow": "arm bow",
    "dark": "skill energy_shift",
}


class Cost(NamedTuple):
    wounds: int
    """The damage taken, in percent of the party's health."""
    store: int
    """The damage to the store, in percent of its health."""
    rounds: int


def before(catalog, assault, seed):
    """A level 5 party with great swords in the desert, shortly before a wave of an assault."""
    land = catalog[LANDS]["desert"]
    schedule = Schedule(catalog, land, seed, land.waves)
    wave = next(n for n in range(FIRST_WAVE, land.waves) if schedule[n].assault_id == assault)
    gear = ("great_sword", *ARMOUR)
    units = [UnitSetup(kind, at, level=5, gear=gear, order="defend") for kind, at in PARTY.items()]
    setup = SiegeSetup(
        mode="siege",
        maps=("desert",),
        units=(*units, UnitSetup("store", "I8", level=5)),
        stock=STOCK,
        wave=wave - 1,
        interval=1000,
        prepare=True,
    )
    siege = MODE.start(catalog, seed, setup)
    siege.waves.clock, siege.waves.announced = NOTICE, wave
    return siege


def cost(catalog, assault, answer, seed):
    siege = before(catalog, assault, seed)
    for line in ("begin", "select moldor", ANSWERS[answer]):
        siege.apply(siege.parse(line))
    arena, wave, events = siege.arena, siege.waves.announced, []
    health, store = sum(each.hp for each in arena.party), arena.store.hp
    while not siege.outcome and siege.turn <= NOTICE + MOST_ROUNDS:
        if siege.waves.number == wave and siege.waves.beaten:
            break
        dodge = moves.dodge(siege)
        events += siege.apply(dodge.command if dodge else Advance(1))
    blows = [(e.target.kind, e.damage) for e in events if e.kind == "hit"]
    blows += [(e.unit.kind, e.damage) for e in events if e.kind == "hurt"]
    wounds = sum(damage for kind, damage in blows if kind in PARTY)
    dents = min(store, sum(damage for kind, damage in blows if kind == "store"))
    return Cost(100 * wounds // health, 100 * dents // store, siege.turn - 1 - NOTICE)


def main(waves):
    catalog = Catalog()
    print(f"| Assault | {' | '.join(ANSWERS)} |")
    print("|---" * (len(ANSWERS) + 1) + "|")
    for assault in catalog[LANDS]["desert"].assaults:
        cells = []
        for answer in ANSWERS:
            costs = [cost(catalog, assault, answer, seed) for seed in range(waves)]
            cells.append("/".join(f"{mean(column):.0f}" for column in zip(*costs, strict=True)))
        print(f"| `{assault}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 8)
