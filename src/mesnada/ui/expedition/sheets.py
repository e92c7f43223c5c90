"""Heroes, gear and skills in a few lines each."""

from mesnada.catalog.content import DrawnSpec
from mesnada.catalog.translator import Translator
from mesnada.core.message import Message, message, nouns_in
from mesnada.engine.combat.crafting import MATERIALS, RECIPES, amount
from mesnada.engine.combat.damage import unarmoured_damage
from mesnada.engine.combat.gear import GEAR, wearing, worn_in
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.combat.statuses import STATUSES
from mesnada.modes.battle.specs import HEROES
from mesnada.modes.expedition.offers import Lot
from mesnada.modes.expedition.omens import OMENS
from mesnada.modes.expedition.specs import kind_of, noun_of
from mesnada.modes.expedition.state import Journey
from mesnada.modes.expedition.warband import Champion, with_skill
from mesnada.ui.text import Line, Lines, Span, joined, line, meter
from mesnada.ui.views import Panel, figure

_SHOWN_AS_THEY_ARE = ("defence", "accuracy", "evasion", "block", "critical")
_USES_SHOWN = 4


def _figures(hero: Champion) -> dict[str, int]:
    stats = hero.stats
    others = {name: getattr(stats, name) for name in _SHOWN_AS_THEY_ARE}
    return {"max_hp": stats.max_hp, "damage": unarmoured_damage(stats), **others}


class Sheets:
    def __init__(self, tr: Translator, journey: Journey) -> None:
        self._tr = tr
        self._journey = journey
        self._catalog = journey.catalog
        self._band = journey.band

    def glyph(self, ware: str) -> Span | None:
        spec = self._catalog[kind_of(self._catalog, ware)][ware]
        return figure(spec) if isinstance(spec, DrawnSpec) else None

    def named(self, lot: Lot) -> Message:
        return amount(noun_of(self._catalog, lot.ware), lot.count)

    def health(self) -> Line:
        """Every hero, on one line."""
        return joined(
            [self._figure(hero), Span(" "), self._meter(hero), Span(self._hp(hero))]
            for hero in self._band.heroes
        )

    def panels(self) -> list[Panel]:
        tr, journey, heroes = self._tr, self._journey, self._band.heroes
        width = max(len(tr.format(HEROES.noun(hero.kind))) for hero in heroes)
        lines: list[Line] = [
            [
                self._figure(hero),
                Span(f" {tr.format(HEROES.noun(hero.kind)):<{width}} "),
                Span(f"{tr('expedition.level', level=hero.level)} ", "cyan"),
                self._meter(hero),
                Span(self._hp(hero)),
            ]
            for hero in heroes
        ]
        sways = [
            line(tr("expedition.sway", omen=OMENS.noun(s.omen), battles=s.battles), "magenta")
            for s in journey.sways
        ]
        return [Panel(tr("expedition.warband"), [*lines, self._bag(), *sways])]

    def hero(self, hero: Champion) -> Lines:
        """All but the figures of its skills, which have cards of their own."""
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
            line(tr("expedition.hero_figures", hp=hero.hp, **_figures(hero))),
            *self.build(hero),
        ]

    def build(self, hero: Champion) -> Lines:
        lists = {"wears": [*map(GEAR.noun, hero.gear)], "knows": [*map(SKILLS.noun, hero.skills)]}
        return [line(self._tr(f"expedition.{k}", things=v)) for k, v in lists.items() if v]

    def belongings(self) -> Line:
        band = self._band
        things = [self.named(Lot(ware, band.count(ware))) for ware in band.belongings]
        return line(self._tr("expedition.carries", things=things)) if things else ()

    def ware(self, lot: Lot) -> Lines:
        """What it does, and for gear, what it would change for each hero."""
        catalog, tr = self._catalog, self._tr
        facts = catalog[kind_of(catalog, lot.ware)][lot.ware].describe()
        if lot.ware in catalog[MATERIALS]:
            uses = [GEAR.noun(r.id) for r in catalog[RECIPES].values() if lot.ware in r.materials]
            values = {"held": self._band.count(lot.ware), "things": uses[:_USES_SHOWN]}
            facts = [message("expedition.makes", **values)]
        lines = [line(tr.format(self.named(lot), "Plain"), "bold"), self._facts(facts)]
        if lot.ware in catalog[GEAR]:
            lines += [self.fit(hero, lot.ware) for hero in self._band.heroes]
            lines += self._statuses(facts)
        return lines

    def fit(self, hero: Champion, piece: str) -> Line:
        catalog, spec = self._catalog, self._catalog[GEAR][piece]
        old = worn_in(catalog, hero.gear, spec.slot)
        after = hero.twin(catalog, gear=wearing(catalog, hero.gear, spec))
        swap = self._tr("expedition.instead", old=GEAR.noun(old.id)) if old else ""
        return [self._figure(hero), Span(" "), *self._changes(hero, after), Span(f" {swap}", "dim")]

    def skill(self, skill: str, hero: Champion) -> Lines:
        catalog = self._catalog
        after = hero.twin(catalog, skills=with_skill(catalog, hero.skills, skill))
        facts = catalog[SKILLS][skill].describe_at(hero.level)
        changes = [self._changes(hero, after)] * (_figures(after) != _figures(hero))
        name = line(self._tr.format(SKILLS.noun(skill)), "bold")
        return [name, self._facts(facts), *changes, *self._statuses(facts)]

    def _statuses(self, facts: list[Message]) -> Lines:
        """What each status that the facts name does."""
        named = dict.fromkeys(noun for noun in nouns_in(facts) if noun.section == STATUSES.name)
        specs = self._catalog[STATUSES]
        return [
            [
                Span(f"{self._tr.format(noun, 'Plain')}. ", specs[noun.id].color),
                *self._facts(specs[noun.id].describe()),
            ]
            for noun in named
        ]

    def _changes(self, before: Champion, after: Champion) -> Line:
        later = _figures(after)
        changes = [
            line(
                self._tr(f"expedition.change.{stat}", old=old, new=new),
                "green" if new > old else "bright_red",
            )
            for stat, old in _figures(before).items()
            if (new := later[stat]) != old
        ]
        return joined(changes, ", ")

    def _facts(self, facts: list[Message]) -> Line:
        return line(" ".join(map(self._tr.format, facts)))

    def _bag(self) -> Line:
        band = self._band
        held = [
            [self.glyph(item) or Span(""), Span(f" x{band.count(item)}")]
            for item in dict.fromkeys(band.bag)
        ]
        return joined(held) or line(self._tr("battle.no_items"), "dim")

    def _figure(self, hero: Champion) -> Span:
        return figure(self._catalog[HEROES][hero.kind])

    def _hp(self, hero: Champion) -> str:
        return f"{hero.hp}/{hero.stats.max_hp}" if hero.alive else self._tr("battle.fallen")

    @staticmethod
    def _meter(hero: Champion) -> Span:
        return meter(hero.hp, hero.stats.max_hp, 5)
