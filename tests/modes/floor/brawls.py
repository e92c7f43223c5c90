"""Small random floors, crowded with every ground and monster, and random play on them."""

import json
from random import Random

import msgspec

from mesnada.core.grid import SIDES, Cell
from mesnada.engine.commands import Wait
from mesnada.modes.floor import attacks, switching, turn
from mesnada.modes.floor.commands import Explore, Leave, Step, Travel
from mesnada.modes.floor.restore import restore
from mesnada.modes.floor.setup import FloorSetup, HeroSetup, UnitSetup
from mesnada.modes.floor.snapshot import FloorSnapshot
from mesnada.modes.floor.specs.foes import FOES
from mesnada.modes.floor.specs.grounds import GROUNDS
from mesnada.modes.floor.specs.heroes import FEATS, ROLES, SUPPLIES
from mesnada.modes.floor.specs.perks import RELICS, TALENTS
from mesnada.modes.floor.specs.rules import rules_of
from mesnada.modes.floor.start import start
from tests.modes.floor.drawing import CATALOG


def brawl(seed, catalog=CATALOG, *, size=(11, 9), monsters=7, without=(), dice="random", perks=0):
    """`without` names the qualities, such as `opaque`, that no ground or smoke may have.

    `perks` is how many relics and talents the heroes have.
    """
    random, (width, height) = Random(seed), size
    grounds = [
        ground.mark
        for ground in catalog[GROUNDS].values()
        if not any(getattr(ground, quality) for quality in without)
    ]
    marks = ["."] * 8 + random.sample(grounds, 4) * 2 + random.sample(grounds, 3)
    cells = [Cell(x, y) for y in range(height) for x in range(width)]
    ground = {cell: random.choice(marks) for cell in cells}
    spots = random.sample(cells, monsters + 1)
    ground |= dict.fromkeys(spots, ".")
    first, second = random.sample(list(catalog[ROLES]), 2)
    skills, foes = tuple(catalog[FEATS]), list(catalog[FOES].values())
    units = [UnitSetup(first, random.choice((150, 900)), 900, skills=skills, at=str(spots[0]))]
    for at in spots[1:]:
        foe = random.choice(foes)
        hp = random.randint(1, foe.hp)
        units.append(UnitSetup(foe.id, hp, at=str(at), awake=random.random() < 0.8))
    items = [each for each in catalog[SUPPLIES] if each != "smoke" or "opaque" not in without]
    setup = FloorSetup(
        mode="floor",
        dice=dice,
        board=tuple("".join(ground[Cell(x, y)] for x in range(width)) for y in range(height)),
        units=tuple(units),
        reserve=HeroSetup(second, max_hp=900, skills=skills),
        items=tuple(random.choices(items, k=rules_of(catalog).bag_size)),
        fire=tuple(map(str, random.sample(cells, 2))),
        gold=50,
        relics=tuple(random.sample(list(catalog[RELICS]), perks)),
        talents=tuple(random.sample(list(catalog[TALENTS]), perks)),
    )
    return start(catalog, seed, setup)


def random_play(floor, seed, commands, *, walks=False):
    """Yields the floor before each command, and plays the command when asked for the next."""
    random = Random(seed)
    for _ in range(commands):
        if floor.outcome:
            return
        yield floor
        skipped = Leave if walks else Leave | Explore | Travel
        command = random.choice([c for c in floor.options() if not isinstance(c, skipped)])
        floor.apply(next(floor.steps(command)))


def every_plan(known):
    """Staying, each switch, each step and each attack."""
    steps = [Step(way) for way in SIDES if turn.can_step(known, way)]
    actions = [Wait(), *steps, *attacks.strikes_on_monsters(known), attacks.all_strikes(known)[:1]]
    return [
        *([switch, Wait()] for switch in switching.all_switches(known)),
        *(action if isinstance(action, list) else [action] for action in actions if action),
    ]


def saved(floor):
    return msgspec.json.encode(floor.snapshot())


def reopened(floor):
    return restore(floor.catalog, msgspec.json.decode(saved(floor), type=FloorSnapshot))


def saved_document(floor):
    return json.loads(saved(floor))
