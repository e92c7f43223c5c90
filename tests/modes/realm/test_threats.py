"""Each threat, against the same game without it. A test is named after its event."""

from mesnada.core.grid import parse_cell
from tests.modes.realm.kit import (
    CASTLE_CELL,
    COMPANY,
    QUICK_KILL,
    compare,
    damage_by,
    do,
    healed,
    of_kind,
    total,
    unit,
    units,
)

CASTLE = parse_cell(CASTLE_CELL)


def cells(things):
    return [parse_cell(thing["at"]) for thing in things]


def test_monster_invasion(catalog):
    control, affected = compare(catalog, "monster_invasion")
    invaders = units(affected.game, side="enemy")
    assert len(invaders) == 7
    assert all(affected.game.kingdom.grid.distance_to_edge(cell) <= 1 for cell in cells(invaders))
    orc = units(affected.game, kind="orc")[0]
    assert (orc["max_hp"], orc["attack"]) == (182, 28)  # 140 and 22, and 30% more.
    for run in (control, affected):
        do(run.game, "wait 25")
    assert affected.game.kingdom.castle.hp < control.game.kingdom.castle.hp == 3000


def test_blood_moon(catalog):
    control, affected = compare(catalog, "blood_moon", unit("orc", "P12"), then="wait 1")
    assert (damage_by(control, "orc"), damage_by(affected, "orc")) == ([16], [25])
    counts = [
        len(units(affected.game, side="enemy")) for _ in range(10) if do(affected.game, "wait")
    ]
    assert counts == [1, 1, 1, 2, 2, 2, 2, 2, 3, 3]


def test_undead_raid(catalog):
    control, affected = compare(catalog, "undead_raid")
    risen = units(affected.game, side="enemy")
    assert {each["kind"] for each in risen} == {"skeleton", "zombie"}
    assert all(CASTLE.span(cell) <= 7 for cell in cells(risen))
    assert not units(control.game, side="enemy")


def test_goblin_raid(catalog):
    control, affected = compare(catalog, "goblin_raid", unit("market", "R13"), then="wait 20")
    stolen = sum(theft.gold for theft in of_kind(affected.events, "stole"))
    assert control.state["gold"] - affected.state["gold"] == stolen > 0
    assert {hit.target.kind for hit in of_kind(affected.events, "hit")} == {"market"}


def test_goblin_raid_thieves_drop_the_gold_when_killed(catalog):
    towers = [unit("arrow_tower", at) for at in ("N9", "R9")]
    _, affected = compare(catalog, "goblin_raid", *towers, then="wait 30")
    stolen, lost = (sum(e.gold for e in of_kind(affected.events, k)) for k in ("stole", "escaped"))
    carried = total(affected, "purse", side="enemy")
    assert sum(chest["gold"] for chest in affected.state["chests"]) == stolen - lost - carried > 0


def test_cursed_night(catalog):
    control, affected = compare(catalog, "cursed_night", unit("orc", "P12"), then="wait 4")
    assert (len(damage_by(control, "orc")), len(damage_by(affected, "orc"))) == (4, 6)
    control, affected = compare(catalog, "cursed_night", *QUICK_KILL, then="wait 1")
    assert total(affected, "xp", side="player") == 2 * total(control, "xp", side="player") > 0


def test_spy_infiltration(catalog):
    control, affected = compare(catalog, "spy_infiltration", unit("arrow_tower", "R13"))
    assert not units(control.game, kind="spy")
    disguises = [spy["disguise"] for spy in units(affected.game, kind="spy")]
    assert len(disguises) == 3
    assert set(disguises) <= {"warrior", "ranger", "mage"}
    events = [event for event in do(affected.game, "wait 15") if event.kind in ("hit", "unmasked")]
    assert events[0].kind == "unmasked"  # The tower held its fire until a spy struck.
    assert events[1].attacker.kind == "spy"


def breeds_then_slows(catalog, event, monster, turns):
    control, affected = compare(catalog, event)
    (lair,) = affected.state["lairs"]
    assert (lair["kind"], lair["known"], control.state["lairs"]) == (event, True, [])
    assert CASTLE.distance(parse_cell(lair["at"])) > 12
    kingdom, born = affected.game.kingdom, []
    for _ in range(2):
        before = kingdom.last_id
        for _ in range(turns):
            kingdom.castle.hp = 3000
            do(affected.game, "wait")
        born.append(kingdom.last_id - before)
    assert {each["kind"] for each in units(affected.game)} == {monster}
    assert born[0] == 2 * born[1] > 0


def test_rebel_guild(catalog):
    breeds_then_slows(catalog, "rebel_guild", "rebel", 40)


def test_dragon_nest(catalog):
    breeds_then_slows(catalog, "dragon_nest", "dragon", 45)


def test_sandstorm(catalog):
    pieces = unit("ranger", "C3"), unit("arrow_tower", "X11"), unit("zombie", "AC11")
    control, affected = compare(catalog, "sandstorm", *pieces, then="wait 1")
    assert [total(run, "sight", kind="ranger") for run in (control, affected)] == [6, 3]
    assert (len(damage_by(control, "arrow_tower")), damage_by(affected, "arrow_tower")) == (1, [])


def building_health(run):
    return [building["hp"] for building in run.state["buildings"]]


def test_acid_rain(catalog):
    control, affected = compare(catalog, "acid_rain", unit("temple", "R13"), then="wait 35")
    assert (building_health(control), building_health(affected)) == ([600, 3000], [420, 2100])


def test_cursed_sword(catalog):
    pieces = unit("ranger", "C3"), unit("zombie", "F3")
    control, affected = compare(catalog, "cursed_sword", *pieces, then="wait 1")
    assert damage_by(affected, "ranger") == [13]
    assert total(control, "hp", kind="ranger") - total(affected, "hp", kind="ranger") == 4


def test_earthquake(catalog):
    control, affected = compare(catalog, "earthquake", unit("temple", "R13"))
    assert (building_health(control), building_health(affected)) == ([600, 3000], [480, 2400])


def test_traitor(catalog):
    control, affected = compare(catalog, "traitor", *COMPANY, then="wait 2")
    assert [len(units(run.game, side="enemy")) for run in (control, affected)] == [0, 1]
    assert any(hit.attacker.side == "enemy" for hit in of_kind(affected.events, "hit"))


def test_inflation(catalog):
    pieces = unit("warrior", "R12", purse=150), unit("smithy", "R13")
    control, affected = compare(catalog, "inflation", *pieces, then="build temple; wait 1")
    assert [of_kind(run.events, "built")[0].gold for run in (control, affected)] == [350, 525]
    assert [total(run, "purse") for run in (control, affected)] == [50, 0]


def test_mana_seal(catalog):
    pieces = unit("mage", "C3"), unit("ranger", "C4"), unit("zombie", "F3")
    control, affected = compare(catalog, "mana_seal", *pieces, then="wait 1")
    assert (damage_by(control, "mage"), damage_by(affected, "mage")) == ([21], [10])
    assert damage_by(control, "ranger") == damage_by(affected, "ranger") == [13]


def test_dense_fog(catalog):
    control, affected = compare(catalog, "dense_fog", unit("ranger", "C3"), first="wait 20")
    assert (
        affected.state["seen"] == affected.game.kingdom.in_sight.bit_count() < control.state["seen"]
    )
    assert total(control, "sight") - total(affected, "sight") == 2


def test_soul_curse(catalog):
    control, affected = compare(catalog, "soul_curse", unit("warrior", "P12", hp=20), then="wait 2")
    assert (healed(control), healed(affected)) == (12, 6)
    control, affected = compare(catalog, "soul_curse", *QUICK_KILL, then="wait 1")
    assert [len(units(run.game, kind="zombie")) for run in (control, affected)] == [0, 1]


def test_gear_corrosion(catalog):
    control, affected = compare(catalog, "gear_corrosion", *COMPANY)
    assert [[each["gear"] for each in units(run.game)] for run in (control, affected)] == [
        [2, 1, 0],
        [1, 0, 0],
    ]
    assert total(control, "attack") - total(affected, "attack") == 8


def test_memory_wipe(catalog):
    pieces = unit("ranger", "C3", skill=5), unit("zombie", "G3", level=9)
    control, affected = compare(catalog, "memory_wipe", *pieces, then="wait 4")
    assert [total(run, "skill", kind="ranger") for run in (control, affected)] == [5, 1]
    assert [of_kind(run.events, "hurt")[0].damage for run in (control, affected)] == [43, 24]


def test_deserters(catalog):
    for size, left in ((3, 2), (10, 8)):
        company = [unit("mage", f"C{row + 1}") for row in range(size)]
        control, affected = compare(catalog, "deserters", *company)
        assert [len(units(run.game)) for run in (control, affected)] == [size, left]
