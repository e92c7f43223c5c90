"""Short descriptions of heroes, gear and skills, for the menus and side panels."""

from collections.abc import Iterable

from mesnada.catalog.content import DrawnSpec, Kind
from mesnada.catalog.translator import Translator
from mesnada.core.message import Message, message, nouns_in
from mesnada.engine.combat.crafting import MATERIALS, RECIPES, describe_amount
from mesnada.engine.combat.damage import unarmoured_damage
from mesnada.engine.combat.gear import GEAR, with_piece, worn_in
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.combat.statuses import STATUSES
from mesnada.modes.battle.specs import HEROES
from mesnada.modes.expedition.offers import Stack
from mesnada.modes.expedition.omens import OMENS
from mesnada.modes.expedition.specs import kind_of, noun_of
from mesnada.modes.expedition.state import Journey
from mesnada.modes.expedition.warband import RunFighter, with_skill
from mesnada.modes.floor.specs.heroes import FEATS
from mesnada.modes.floor.specs.perks import RELICS, TALENTS, PerkSpec
from mesnada.ui.floor.perks import perk_figure, perk_line
from mesnada.ui.text import Line, Lines, Span, health_color, joined, line, meter
from mesnada.ui.views import Panel, figure

_PLAIN_STATS = ("defence", "accuracy", "evasion", "block", "critical")
_USES_SHOWN = 4


def _shown_stats(hero: RunFighter) -> dict[str, int]:
    stats = hero.stats
    others = {name: getattr(stats, name) for name in _PLAIN_STATS}
    return {"max_hp": stats.max_hp, "damage": unarmoured_damage(stats), **others}


class Sheets:
    def __init__(self, tr: Translator, journey: Journey) -> None:
        self._tr = tr
        self._journey = journey
        self._catalog = journey.catalog
        self._band = journey.band

    def glyph(self, ware: str) -> Span | None:
        spec = self._catalog[kind_of(self._catalog, ware)][ware]
        if isinstance(spec, PerkSpec):
            return perk_figure(spec)
        return figure(spec) if isinstance(spec, DrawnSpec) else None

    def named(self, stack: Stack) -> Message:
        return describe_amount(noun_of(self._catalog, stack.ware), stack.count)

    def health(self) -> Line:
        """Every hero, on one line."""
        heroes = self._band.heroes
        return joined([self._figure(hero), Span(" "), *self._health_bar(hero)] for hero in heroes)

    def panels(self) -> list[Panel]:
        tr, heroes = self._tr, self._band.heroes
        width = max(len(tr.format(HEROES.noun(hero.kind))) for hero in heroes)
        lines: list[Line] = [
            [
                self._figure(hero),
                Span(f" {tr.format(HEROES.noun(hero.kind)):<{width}} "),
                Span(f"{tr('expedition.level', level=hero.level)} ", "cyan"),
                *self._health_bar(hero),
            ]
            for hero in heroes
        ]
        lines += [self._bag(), *self.relics(), *self._omens()]
        return [Panel(tr("expedition.warband"), lines)]

    def relics(self) -> Lines:
        names = [*map(RELICS.noun, self._band.relics)]
        return [line(self._tr("expedition.relics", things=names))] if names else []

    def perks(self, kind: Kind[PerkSpec], ids: Iterable[str]) -> Lines:
        """All that each one does."""
        return [perk_line(self._tr, kind.noun(each), self._catalog[kind][each]) for each in ids]

    def perk_card(self, kind: Kind[PerkSpec], perk: str) -> Lines:
        """Its name, what it does, and what the warband already has of the same build."""
        catalog, tr, spec = self._catalog, self._tr, self._catalog[kind][perk]
        name = Span(f" {tr.format(kind.noun(perk))}", "bold")
        lines: list[Line] = [[perk_figure(spec), name], self.facts(spec.describe())]
        if kind is TALENTS and (skill := self._journey.rules.talent_skills.get(perk)):
            facts = " ".join(map(tr.format, catalog[SKILLS][skill].describe()))
            lines.append(line(tr("expedition.talent_skill", facts=facts), "dim"))
        talents = [talent for hero in self._band.heroes for talent in hero.talents]
        owned: list[tuple[Kind[PerkSpec], list[str]]] = [
            (RELICS, self._band.relics),
            (TALENTS, talents),
        ]
        if kin := [k.noun(i) for k, ids in owned for i in ids if catalog[k][i].build == spec.build]:
            lines += [line(tr("expedition.same_build", things=kin), "cyan")] if spec.build else []
        return lines

    def narrow_panel(self) -> Panel:
        """The warband in ten columns, to leave the map the rest."""
        tr, full, brief = self._tr, list[Line](), list[Line]()
        for hero in self._band.heroes:
            glyph, most = self._figure(hero), hero.stats.max_hp
            health = Span(self._health_bar(hero)[-1].text, health_color(hero.hp, most))
            level = Span(f"{tr('expedition.level', level=hero.level)} ", "cyan")
            name = line(tr.format(HEROES.noun(hero.kind)), glyph.style)
            full += [name, [level, meter(hero.hp, most)], [health]]
            brief.append([glyph, Span(" "), health])
        rest = [*([self._bag()] if self._band.bag else []), *self._omens()]
        return Panel(tr("expedition.warband"), [*full, *rest], [*brief, *rest])

    def _omens(self) -> Lines:
        tr, omens = self._tr, self._journey.omens
        return [
            line(tr("expedition.sway", omen=OMENS.noun(each.omen), battles=each.battles), "magenta")
            for each in omens
        ]

    def hero(self, hero: RunFighter) -> Lines:
        """A hero's level, stats, gear and skill names."""
        tr, needed = self._tr, self._band.next_level(hero)
        name = tr(
            "expedition.hero_heading" if needed else "expedition.hero_heading_top",
            hero=HEROES.noun(hero.kind),
            level=hero.level,
            xp=hero.xp,
            needed=needed,
        )
        return [
            [self._figure(hero), Span(f" {name}", "bold")],
            line(tr("expedition.hero_figures", hp=hero.hp, **_shown_stats(hero))),
            *self.build(hero),
        ]

    def build(self, hero: RunFighter) -> Lines:
        lists = {
            "talents": [*map(TALENTS.noun, hero.talents)],
            "wears": [*map(GEAR.noun, hero.gear)],
            "knows": [*map(SKILLS.noun, hero.skills)],
        }
        return [line(self._tr(f"expedition.{k}", things=v)) for k, v in lists.items() if v]

    def belongings(self) -> Line:
        band = self._band
        things = [self.named(Stack(ware, band.count(ware))) for ware in band.belongings]
        return line(self._tr("expedition.carries", things=things)) if things else ()

    def ware(self, stack: Stack) -> Lines:
        """What a ware does and, for gear, how it would change each hero's stats."""
        catalog, tr = self._catalog, self._tr
        kind = kind_of(catalog, stack.ware)
        if kind is RELICS:
            return self.perk_card(RELICS, stack.ware)
        facts = catalog[kind][stack.ware].describe()
        if stack.ware in catalog[MATERIALS]:
            uses = [GEAR.noun(r.id) for r in catalog[RECIPES].values() if stack.ware in r.materials]
            values = {"held": self._band.count(stack.ware), "things": uses[:_USES_SHOWN]}
            facts = [message("expedition.makes", **values)]
        lines = [line(tr.format(self.named(stack), "Plain"), "bold"), self.facts(facts)]
        if stack.ware in catalog[GEAR]:
            lines += [self._gear_changes(hero, stack.ware) for hero in self._band.heroes]
            lines += self._statuses(facts)
            if catalog[GEAR][stack.ware].triggers and not self._journey.classic:
                lines.append(line(tr("expedition.not_on_floors"), "dim"))
        return lines

    def _gear_changes(self, hero: RunFighter, piece: str) -> Line:
        catalog, spec = self._catalog, self._catalog[GEAR][piece]
        old = worn_in(catalog, hero.gear, spec.slot)
        after = hero.copy_with(catalog, gear=with_piece(catalog, hero.gear, spec))
        swap = self._tr("expedition.instead", old=GEAR.noun(old.id)) if old else ""
        return [self._figure(hero), Span(" "), *self._changes(hero, after), Span(f" {swap}", "dim")]

    def skill(self, skill: str, hero: RunFighter) -> Lines:
        catalog = self._catalog
        after = hero.copy_with(catalog, skills=with_skill(catalog, hero.skills, skill))
        facts = catalog[SKILLS][skill].describe_at(hero.level)
        changes = [self._changes(hero, after)] if _shown_stats(after) != _shown_stats(hero) else []
        name = line(self._tr.format(SKILLS.noun(skill)), "bold")
        if feat := catalog[FEATS].get(catalog[SKILLS][skill].family):
            on_floors = Span(f"{self._tr('expedition.on_floors')} ", "cyan")
            elsewhere = Span(f"{self._tr('expedition.elsewhere')} ", "cyan")
            return [
                name,
                [on_floors, *self.facts(feat.describe())],
                [elsewhere, *self.facts(facts)],
            ]
        return [name, self.facts(facts), *changes, *self._statuses(facts)]

    def _statuses(self, facts: list[Message]) -> Lines:
        """A line explaining each status that the facts mention."""
        named = dict.fromkeys(noun for noun in nouns_in(facts) if noun.section == STATUSES.name)
        specs = self._catalog[STATUSES]
        return [
            [
                Span(f"{self._tr.format(noun, 'Plain')}. ", specs[noun.id].color),
                *self.facts(specs[noun.id].describe()),
            ]
            for noun in named
        ]

    def _changes(self, before: RunFighter, after: RunFighter) -> Line:
        later = _shown_stats(after)
        changes = [
            line(
                self._tr(f"expedition.change.{stat}", old=old, new=new),
                "green" if new > old else "bright_red",
            )
            for stat, old in _shown_stats(before).items()
            if (new := later[stat]) != old
        ]
        return joined(changes, ", ")

    def facts(self, facts: list[Message]) -> Line:
        return line(" ".join(map(self._tr.format, facts)))

    def _bag(self) -> Line:
        band = self._band
        held = [
            [self.glyph(item) or Span(""), Span(f" x{band.count(item)}")]
            for item in dict.fromkeys(band.bag)
        ]
        return joined(held) or line(self._tr("battle.no_items"), "dim")

    def _figure(self, hero: RunFighter) -> Span:
        return figure(self._catalog[HEROES][hero.kind])

    def _health_bar(self, hero: RunFighter) -> Line:
        hp = f"{hero.hp}/{hero.stats.max_hp}" if hero.alive else self._tr("battle.fallen")
        return [meter(hero.hp, hero.stats.max_hp, 5), Span(hp)]
