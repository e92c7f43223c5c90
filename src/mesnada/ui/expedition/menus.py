"""The menus between fights: each stop's question, and the warband, crafting and selling pages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from mesnada.core.errors import refusal_of
from mesnada.core.message import Noun, word
from mesnada.engine.combat.crafting import RECIPES
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.commands import Command
from mesnada.modes.battle.specs import HEROES, ITEMS
from mesnada.modes.expedition import commands, offers, omen_effects, trade
from mesnada.modes.expedition.choices import (
    CampChoice,
    EquipChoice,
    OmenChoice,
    ShopChoice,
    SkillChoice,
)
from mesnada.modes.expedition.game import Run
from mesnada.modes.expedition.offers import Stack
from mesnada.modes.expedition.omens import ANSWERS, OMENS, Answer
from mesnada.modes.expedition.specs import SCHOOLS, STOPS
from mesnada.modes.expedition.warband import RunFighter
from mesnada.modes.floor.specs.perks import CONDITIONS, RELICS, TALENTS
from mesnada.ui.base import BACK, Ui
from mesnada.ui.cards import picture_rows
from mesnada.ui.expedition.previews import Previews, craftable
from mesnada.ui.expedition.sheets import Sheets
from mesnada.ui.floor.perks import build_name, perk_figure
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.text import Line, Lines, Span, line, paragraphs

WARBAND = "warband"
_RELICS = "relics"
_CROWDED = 8
"""A menu with more choices than this has no room for recent events."""


class Menus:
    def __init__(self, ui: Ui, run: Run) -> None:
        self._ui = ui
        self._tr = ui.tr
        self._road = run.road
        self._journey = run.journey
        self._catalog = run.catalog
        self._band = run.journey.band
        self._sheets = Sheets(ui.tr, run.journey)

    def prompt(self, title: str, news: Lines) -> Prompt:
        """The current question as a menu. Menus have no log, so `news` shows recent events."""
        pending = self._road.pending
        answers = [c for c in self._road.answers() if not isinstance(c, commands.Craft)]
        choices = [self._choice(command) for command in answers]
        if isinstance(pending, CampChoice):
            note = self._tr.format(craftable(self._journey))
            choices.insert(1, self._verb(commands.Craft.verb(), details=lambda: [line(note)]))
        elif isinstance(pending, ShopChoice):
            choices.insert(-1, self._verb(commands.Sell.verb()))
        crowded = len(choices) > _CROWDED
        choices += [self._verb(WARBAND), self._verb("hint"), self._verb("menu", listed="in_lines")]
        story = self._omen_lines() if pending == OmenChoice() else ()
        body = [self._sheets.health(), *(() if crowded else news), *story]
        if self._journey.at:
            title += f" · {self._tr.format(STOPS.noun(self._journey.stop.kind))}"
        return self._menu(self._road.question, self._question(), choices, title, body)

    def pages(self) -> dict[str, Callable[[], str | None]]:
        """The submenus, by the word that opens each. Each returns a command, or `None`."""
        pages = {WARBAND: self._warband}
        if isinstance(self._road.pending, CampChoice):
            pages[commands.Craft.verb()] = self._recipes
        if isinstance(self._road.pending, ShopChoice):
            pages[commands.Sell.verb()] = self._selling
        return pages

    def _warband(self) -> str | None:
        heroes = self._band.heroes
        orders = [c for c in self._road.warband_commands() if not isinstance(c, commands.Sell)]
        worn = [piece for hero in heroes for piece in hero.gear]
        orders += [commands.Equip(piece, hero.kind) for piece in worn for hero in heroes]
        allowed = [c for c in dict.fromkeys(orders) if not refusal_of(self._road.plan, c)]
        choices = [self._hero_choice(h.kind, partial(self._hero_card, h)) for h in heroes]
        choices += map(self._warband_choice, allowed)
        relics = self._sheets.perks(RELICS, self._band.relics)
        if relics:
            choices.append(self._verb(_RELICS, details=self._sheets.relics))
        while answer := self._ask(WARBAND, choices, [self._sheets.belongings()]):
            if answer == _RELICS:
                self._ui.show("info", relics, self._tr("floor.perks_title"))
            elif self._band.has(answer):
                self._show_hero(answer)
            else:
                return answer
        return None

    def _hero_card(self, hero: RunFighter) -> Lines:
        picture = picture_rows(self._catalog[HEROES][hero.kind])
        return [*(picture if self._ui.frontend.full_screen else ()), *self._sheets.hero(hero)]

    def _show_hero(self, kind: str) -> None:
        hero = self._band.hero(kind)
        lines = [*self._sheets.perks(TALENTS, hero.talents)]
        for family, ids in ((GEAR, hero.gear), (SKILLS, hero.skills)):
            for each in ids:
                facts = map(self._tr.format, self._catalog[family][each].describe_at(hero.level))
                name = Span(f"{self._tr.format(family.noun(each))}. ", "bold")
                lines.append([name, Span(" ".join(facts))])
        page = [*self._sheets.hero(hero)[:2], (), *lines]
        self._ui.show("info", page, self._tr.format(HEROES.noun(kind)))

    def _recipes(self) -> str | None:
        choices = [self._choice(commands.Craft(piece)) for piece in self._catalog[RECIPES]]
        for number, choice in enumerate(choices, 1):
            choice.number = number
        choices.sort(key=lambda choice: bool(choice.refusal))
        return self._ask("recipes", choices, [self._sheets.belongings()])

    def _selling(self) -> str | None:
        sales = (each for each in self._road.warband_commands() if isinstance(each, commands.Sell))
        return self._ask("selling", [self._choice(sale) for sale in sales], ())

    def _ask(self, name: str, choices: list[Choice], body: Lines) -> str | None:
        title, question = (self._tr(f"expedition.{part}.{name}") for part in ("page", "ask"))
        prompt = self._menu(name, question, choices, title, body)
        prompt.choices = [*choices, self._ui.back()]
        answer = self._ui.choose(prompt)
        return None if answer == BACK else answer

    def _menu(
        self, name: str, question: str, choices: Sequence[Choice], title: str, body: Lines
    ) -> Prompt:
        for number, choice in enumerate(choices, 1):
            choice.number = choice.number or number
        return Prompt(
            id=f"expedition.{name}",
            question=question,
            title=title,
            body=[row for row in body if row],
            choices=choices,
            status=self._tr("expedition.status", gold=self._band.gold),
        )

    @property
    def _omen(self) -> str:
        return self._journey.stop.omen or ""

    def _question(self) -> str:
        values: dict[str, object] = {}
        match self._road.pending:
            case SkillChoice(hero, level):
                values = {"hero": HEROES.noun(hero), "level": level}
            case EquipChoice(gear):
                values = {"gear": GEAR.noun(gear)}
            case OmenChoice():
                values = {"omen": OMENS.noun(self._omen)}
        return self._tr(f"expedition.ask.{self._road.question}", **values)

    def _verb(self, verb: str, **more: object) -> Choice:
        return self._ui.choice(0, word(verb), **more)

    def _choice(self, command: Command) -> Choice:
        choice = self._ware_or_skill_choice(command) or self._action_choice(command)
        choice.answer, choice.refusal = str(command), refusal_of(self._road.plan, command)
        return choice

    def _warband_choice(self, command: Command) -> Choice:
        details: Callable[[], Lines]
        match command:
            case commands.Equip(piece, kind):
                values = {"thing": GEAR.noun(piece), "hero": HEROES.noun(kind)}
                details = partial(self._sheets.ware, Stack(piece))
            case commands.UseItem(item, kind):
                values = {"thing": ITEMS.noun(item), "hero": HEROES.noun(kind)}
                details = partial(self._sheets.ware, Stack(item))
            case _:
                assert isinstance(command, commands.Lead), "there is no other warband command"
                values = {"hero": HEROES.noun(command.hero)}
                details = partial(paragraphs, self._tr("expedition.leading"))
        label = self._tr(f"expedition.chore.{command.verb()}", **values)
        return Choice(number=0, answer=str(command), label=label, details=details)

    def _ware_or_skill_choice(self, command: Command) -> Choice | None:
        journey, pending = self._journey, self._road.pending
        match command:
            case commands.Take(ware):
                return self._ware_choice(ware, offers.loot(self._catalog, journey.stop))
            case commands.Buy(ware) if isinstance(pending, ShopChoice):
                stall = trade.stall(journey, journey.stop, pending)
                return self._ware_choice(ware, stall, partial(trade.price, journey))
            case commands.Sell(ware):
                held = [Stack(ware.id, self._band.count(ware.id))]
                return self._ware_choice(ware, held, lambda _: trade.resale_price(journey, ware.id))
            case commands.Craft(piece):
                choice = self._ware_choice(GEAR.noun(piece), [Stack(piece)])
                recipe = self._sheets.facts(self._catalog[RECIPES][piece].describe())
                choice.details = lambda: [*self._sheets.ware(Stack(piece)), recipe]
                return choice
            case commands.Equip(piece, kind):
                return self._hero_choice(kind, partial(self._sheets.ware, Stack(piece)))
            case commands.Learn(lesson) if lesson.section == TALENTS.name:
                return self._talent_choice(lesson.id)
            case commands.Learn(lesson) if isinstance(pending, SkillChoice):
                return self._skill_choice(lesson.id, pending)
        return None

    def _action_choice(self, command: Command) -> Choice:
        rules, verb = self._journey.rules, command.verb()
        match command:
            case commands.Pact(kind):
                return self._pact_choice(kind)
            case commands.Accept() | commands.Refuse():
                return self._omen_choice(command.answer)
            case commands.Rest() | commands.Pray():
                percent = rules.rest if isinstance(command, commands.Rest) else rules.shrine
                return self._verb(verb, note=self._tr(f"expedition.{verb}", percent=percent))
        return self._verb(verb, label=self._tr(f"expedition.leave.{self._road.question}"))

    def _ware_choice(
        self, ware: Noun, stacks: Iterable[Stack], price: Callable[[Stack], int] | None = None
    ) -> Choice:
        stack, tr = next(stack for stack in stacks if stack.ware == ware.id), self._tr
        piece = self._catalog[GEAR].get(ware.id)
        notes = [tr("expedition.price", price=f"{price(stack):>3}")] if price else []
        notes += [tr.format(Noun("slots", piece.slot))] if piece else []
        if ware.section == RELICS.name:
            notes.append(build_name(tr, self._catalog[RELICS][ware.id]))
        return self._ui.choice(
            0,
            ware,
            label=tr.format(self._sheets.named(stack), "Plain"),
            glyph=self._sheets.glyph(ware.id),
            note="  ".join(notes),
            details=partial(self._sheets.ware, stack),
        )

    def _hero_choice(self, kind: str, details: Callable[[], Lines]) -> Choice:
        glyph = self._sheets.glyph(kind)
        return self._ui.choice(0, HEROES.noun(kind), glyph=glyph, details=details)

    def _talent_choice(self, talent: str) -> Choice:
        spec = self._catalog[TALENTS][talent]
        return self._ui.choice(
            0,
            TALENTS.noun(talent),
            glyph=perk_figure(spec),
            note=build_name(self._tr, spec),
            details=partial(self._sheets.perk_card, TALENTS, talent),
        )

    def _skill_choice(self, skill: str, pending: SkillChoice) -> Choice:
        hero, school = self._band.hero(pending.hero), self._road.skill_offers(pending)[skill]
        mode = "active" if self._catalog[SKILLS][skill].action else "passive"
        return self._ui.choice(
            0,
            SKILLS.noun(skill),
            glyph=Span("*", f"bold {self._catalog[SCHOOLS][school].color}"),
            note=self._tr(f"expedition.{mode}", school=SCHOOLS.noun(school)),
            details=lambda: [
                *self._sheets.skill(skill, hero),
                *([Span(text, "dim") for text, _ in row] for row in self._sheets.build(hero)),
            ],
        )

    def _pact_choice(self, kind: str) -> Choice:
        skill, hero = offers.pact(self._catalog, self._journey.stop), self._band.hero(kind)
        price = [bonus.describe() for bonus in self._journey.rules.pact_price]
        cost = line(self._tr("expedition.pact_price", price=price), "bright_red")
        choice = self._hero_choice(kind, lambda: [*self._sheets.skill(skill, hero), cost])
        choice.label = self._tr("expedition.chore.pact", hero=HEROES.noun(kind))
        choice.note = self._tr.format(SKILLS.noun(skill))
        return choice

    def _omen_choice(self, answer: Answer) -> Choice:
        journey, lines = self._journey, list[Line]()
        effect = omen_effects.effect_of(journey, answer)
        if effect.spell and effect.spell.condition:
            lines += self._sheets.perk_card(CONDITIONS, effect.spell.condition)
        if effect.twist == "ambush":
            previews = Previews(self._tr, journey)
            offered, risked = previews.battle(journey.stop)
            heading = line(self._tr.format(STOPS.noun("elite")), "bold")
            lines += [heading, previews.side("offers", offered), previews.side("risks", risked)]
        note = f"({self._tr.format(word(answer))})"  # The word that hints and scripts use.
        label = self._answer_label(answer)
        return self._verb(answer, label=label, note=note, details=lambda: lines)

    def _answer_label(self, answer: Answer) -> str:
        text = self._tr.find(f"omens.{self._omen}.{answer}")
        return text or self._tr.format(word(answer), "Plain")

    def _omen_lines(self) -> Iterator[Line]:
        """The omen's description, followed by the effects of each answer."""
        yield from self._ui.description(OMENS.noun(self._omen), "magenta")
        for answer in ANSWERS:
            parts = self._tr.format(omen_effects.effect_of(self._journey, answer).describe())
            yield [Span(f"{self._answer_label(answer)}: ", "bold"), Span(f"{parts}.")]
