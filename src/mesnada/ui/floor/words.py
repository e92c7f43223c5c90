"""A floor in words: one cell for `look`, and the whole of it for plain text and screen readers."""

from msgspec.structs import replace

from mesnada.catalog.translator import Translator
from mesnada.core.grid import SIDES, Cell
from mesnada.core.message import Message, Noun, message
from mesnada.engine.board import require_inside
from mesnada.modes.floor import attacks, harm, switching
from mesnada.modes.floor.actors import Actor, noun_of
from mesnada.modes.floor.game import Floor
from mesnada.modes.floor.specs.grounds import GROUNDS, UNKNOWN
from mesnada.modes.floor.specs.heroes import RoleSpec
from mesnada.modes.floor.state import World, all_cells
from mesnada.ui.floor import forecasts
from mesnada.ui.floor.board import AIMED, FIRE, FULL, SMOKE, WEB, find_figure, unit_figure
from mesnada.ui.floor.narration import describe_find
from mesnada.ui.locations import bearing
from mesnada.ui.narration import BAD, GOOD
from mesnada.ui.text import Line, Span, joined, line
from mesnada.ui.views import BoardView

_NEARBY = 3


def look(tr: Translator, floor: Floor, cell: Cell) -> list[Line]:
    known, grid = floor.known, floor.known.grid
    require_inside(grid, cell)
    ground = known.terrain[cell]
    if ground is UNKNOWN:
        return [[Span(f"{cell} ", "bold"), Span(tr("floor.look.unknown"), "dim")]]
    facts = _sentences(tr, ground.describe())
    name = tr.format(GROUNDS.noun(ground.id), "Plain")
    lines: list[Line] = [[Span(f"{cell} ", "bold"), Span(f"{name}. "), Span(facts, "dim")]]
    layers = {"fire": all_cells(known.fire), "web": known.webs, "smoke": all_cells(known.smoke)}
    layers["fuse"] = all_cells(known.fuses)
    for layer in (layer for layer, region in layers.items() if region & grid.bit(cell)):
        lines.append(line(tr(f"floor.look.{layer}", damage=known.rules.fire_damage), "yellow"))
    if find := known.finds.get(cell):
        text = tr("floor.look.prize" if find.prize else "floor.look.find", find=describe_find(find))
        lines.append([find_figure(known, find), Span(f" {text}")])
    if unit := known.board.unit_at(cell):
        spec = known.roles[unit.kind] if unit.side == "player" else known.spec(unit)
        if isinstance(spec, RoleSpec):  # Levels and gear have changed its figures.
            stats = unit.stats
            spec = replace(spec, hp=stats.max_hp, damage=stats.damage, accuracy=stats.accuracy)
        title = Span(f" {tr.format(noun_of(unit.kind, unit.side))}. ", "bold")
        lines.append([unit_figure(known, unit), title, Span(_sentences(tr, spec.describe()))])
        if unit.side == "enemy":
            lines.append(_your_attack(tr, known, unit))
    for monster in (each for each in known.monsters if each.blow and cell in each.blow.cells):
        attack = known.attack_of(monster)
        kind, foe = "full" if known.is_full(attack) else "aimed", noun_of(monster.kind, "enemy")
        damage = known.damage_to_hero(attack)
        lines.append(line(tr(f"floor.look.{kind}", foe=foe, damage=damage), BAD))
    return lines


def _your_attack(tr: Translator, known: World, monster: Actor) -> Line:
    damage = harm.through_armour(known, monster, attacks.damage(known))
    if not damage:
        return line(tr("floor.look.blocked"), "yellow")
    figures = {"chance": attacks.hit_chance(known, monster), "damage": damage}
    return line(tr("floor.look.yours", hits=-(-monster.hp // damage), **figures), GOOD)


def _sentences(tr: Translator, facts: list[Message]) -> str:
    return " ".join(map(tr.format, facts))


def steps(tr: Translator, known: World) -> list[Line]:
    """The forecast of each step, and of each aimed switch, after its command."""
    outcomes = {
        f"{tr.format(Noun('words', way))}:": f for way, f in forecasts.of_steps(known).items()
    }
    lines = [joined([line(way), *forecasts.lines_of(tr, f, 1)], " ") for way, f in outcomes.items()]
    for switch in (each for each in switching.all_switches(known) if each.direction):
        command = " ".join(map(tr.format, switch.words()))
        lines.append(
            joined([line(f"{command}:"), *forecasts.of_commands(tr, known, [switch])], " ")
        )
    return lines


def legend(tr: Translator, floor: Floor, board: BoardView) -> Line:
    """What the characters on the board stand for."""
    terrain, shown = floor.known.terrain, set("".join(board.rows))
    names = {
        ground.glyph: tr.format(GROUNDS.noun(ground.id))
        for ground in terrain.legend.values()
        if ground.mark in shown and ground is not UNKNOWN
    }
    drawn = {board.legend[mark] for mark in shown}
    for name, ground in (("fire", FIRE), ("web", WEB), ("smoke", SMOKE)):
        if ground in drawn:
            names[ground.glyph] = tr.format(harm.cause(name))
    if board.threatened & ~board.deadly:
        names[f"{AIMED}<>^v"] = tr("floor.legend.aimed")
    if board.deadly:
        names[FULL] = tr("floor.legend.full")
    return joined([Span(glyph, "bold"), Span(f" {name}")] for glyph, name in names.items())


def surroundings(tr: Translator, floor: Floor) -> list[Line]:
    """Where the hero is, what is on each side, and which way everything of note lies."""
    known, grid, here = floor.known, floor.known.grid, floor.known.hero.at

    def ground(cell: Cell) -> Noun:
        return GROUNDS.noun(known.terrain[cell].id if cell in grid else "wall")

    sides = {str(way): ground(here.step(way)) for way in SIDES}
    things: list[tuple[object, Cell]] = [(noun_of(m.kind, "enemy"), m.at) for m in known.monsters]
    things += [(describe_find(find), cell) for cell, find in known.finds.items()]
    near = grid.around(grid.bit(here), _NEARBY)
    regions = {
        harm.cause("fire"): all_cells(known.fire) & near,
        harm.cause("web"): known.webs & near,
    }
    for spec in known.terrain.legend.values():
        if spec.exit or spec.heals:
            regions[GROUNDS.noun(spec.id)] = known.terrain.region_of(spec)
        elif spec.swallows or spec.bursts or spec.opens or spec.burn_percent:
            regions[GROUNDS.noun(spec.id)] = known.terrain.region_of(spec) & near
    things += [(noun, min(grid.cells(r), key=here.distance)) for noun, r in regions.items() if r]
    told = [
        message("floor.you_are", hero=noun_of(known.hero.kind, "player"), at=here),
        message("game.surroundings", here=ground(here), **sides),
        *(message("floor.lies", thing=t, at=at, way=bearing(here, at)) for t, at in things),
    ]
    return [line(tr.format(each)) for each in told]
