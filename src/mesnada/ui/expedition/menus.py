"""The menus of the road: what each stop asks, and the warband's own affairs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from mesnada.core.errors import refusal_of
from mesnada.core.message import Message, Noun, message, word
from mesnada.engine.combat.crafting import RECIPES
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.commands import Command
from mesnada.modes.battle.specs import HEROES, ITEMS
from mesnada.modes.expedition import commands as verbs
from mesnada.modes.expedition import fates, offers, trade
from mesnada.modes.expedition.choices import Camp, Fitting, Lesson, Market, Portent
from mesnada.modes.expedition.game import Run
from mesnada.modes.expedition.offers import Lot
from mesnada.modes.expedition.omens import ANSWERS, OMENS, Answer
from mesnada.modes.expedition.specs import SCHOOLS, STOPS
from mesnada.ui.base import BACK, Ui
from mesnada.ui.expedition.previews import Previews, craftable
from mesnada.ui.expedition.sheets import Sheets
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.text import Line, Lines, Span, line

WARBAND = "warband"
_CROWDED = 8
"""With more choices than this, a menu has no room for anything that it can do without."""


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
        """The question that a stop asks. A menu has no log, so it repeats the `news`."""
        matter = self._road.matter
        commands = [each for each in self._road.choices() if not isinstance(each, verbs.Craft)]
        choices = [self._choice(command) for command in commands]
        if isinstance(matter, Camp):
            note = self._tr.format(craftable(self._journey))
            choices.insert(1, self._verb(verbs.Craft.verb(), details=lambda: [line(note)]))
        elif isinstance(matter, Market):
            choices.insert(-1, self._verb(verbs.Sell.verb()))
        crowded = len(choices) > _CROWDED
        choices += [self._verb(WARBAND), self._verb("hint"), self._verb("menu", listed="in_lines")]
        story = self._story() if matter == Portent() else ()
        body = [self._sheets.health(), *(() if crowded else news), *story]
        kind = STOPS.noun(self._journey.stop.kind) if self._journey.at else None
        heading = " · ".join([title, *[self._tr.format(kind)] * bool(kind)])
        return self._menu(self._road.question, self._question(), choices, heading, body)

    def pages(self) -> dict[str, Callable[[], str | None]]:
        """The menus under this one, by the word that opens each. They end in a command, or none."""
        pages = {WARBAND: self._warband}
        if isinstance(self._road.matter, Camp):
            pages[verbs.Craft.verb()] = self._recipes
        if isinstance(self._road.matter, Market):
            pages[verbs.Sell.verb()] = self._selling
        return pages

    def _warband(self) -> str | None:
        chores = [c for c in self._road.chores() if not isinstance(c, verbs.Sell)]
        worn = [piece for hero in self._band.heroes for piece in hero.gear]
        chores += [verbs.Equip(piece, hero.kind) for piece in worn for hero in self._band.heroes]
        looks = [
            self._ui.choice(
                0,
                HEROES.noun(hero.kind),
                glyph=self._sheets.glyph(hero.kind),
                details=partial(self._sheets.hero, hero),
            )
            for hero in self._band.heroes
        ]
        open_to_it = [
            self._chore(c) for c in dict.fromkeys(chores) if not refusal_of(self._road.plan, c)
        ]
        while answer := self._ask(WARBAND, [*looks, *open_to_it], [self._sheets.belongings()]):
            if not self._band.has(answer):
                return answer
            self._show_hero(answer)
        return None

    def _show_hero(self, kind: str) -> None:
        hero, lines = self._band.hero(kind), list[Line]()
        for family, ids in ((GEAR, hero.gear), (SKILLS, hero.skills)):
            for each in ids:
                facts = map(self._tr.format, self._catalog[family][each].describe_at(hero.level))
                name = Span(f"{self._tr.format(family.noun(each))}. ", "bold")
                lines.append([name, Span(" ".join(facts))])
        page = [*self._sheets.hero(hero)[:2], (), *lines]
        self._ui.show("info", page, self._tr.format(HEROES.noun(kind)))

    def _recipes(self) -> str | None:
        choices = [self._choice(verbs.Craft(piece)) for piece in self._catalog[RECIPES]]
        for number, choice in enumerate(choices, 1):
            choice.number = number
        choices.sort(key=lambda choice: bool(choice.refusal))
        return self._ask("recipes", choices, [self._sheets.belongings()])

    def _selling(self) -> str | None:
        sales = (each for each in self._road.chores() if isinstance(each, verbs.Sell))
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
            body=[told for told in body if told],
            choices=choices,
            status=self._tr("expedition.status", gold=self._band.gold),
        )

    @property
    def _omen(self) -> str:
        return self._journey.stop.omen or ""

    def _question(self) -> str:
        values: dict[str, object] = {}
        match self._road.matter:
            case Lesson(hero, level):
                values = {"hero": HEROES.noun(hero), "level": level}
            case Fitting(gear):
                values = {"gear": GEAR.noun(gear)}
            case Portent():
                values = {"omen": OMENS.noun(self._omen)}
        return self._tr(f"expedition.ask.{self._road.question}", **values)

    def _verb(self, verb: str, **more: object) -> Choice:
        return self._ui.choice(0, word(verb), **more)

    def _choice(self, command: Command) -> Choice:
        choice = self._of_things(command) or self._of_deeds(command)
        choice.answer, choice.refusal = str(command), refusal_of(self._road.plan, command)
        return choice

    def _chore(self, command: Command) -> Choice:
        details: Callable[[], Lines]
        match command:
            case verbs.Equip(piece, kind):
                values = {"thing": GEAR.noun(piece), "hero": HEROES.noun(kind)}
                details = partial(self._sheets.ware, Lot(piece))
            case verbs.Give(item, kind):
                values = {"thing": ITEMS.noun(item), "hero": HEROES.noun(kind)}
                details = partial(self._sheets.ware, Lot(item))
            case _:
                assert isinstance(command, verbs.Lead), "there is no other chore"
                values = {"hero": HEROES.noun(command.hero)}
                details = partial(self._said, [message("expedition.leading")])
        label = self._tr(f"expedition.chore.{command.verb()}", **values)
        return Choice(number=0, answer=str(command), label=label, details=details)

    def _of_things(self, command: Command) -> Choice | None:
        journey, matter = self._journey, self._road.matter
        match command:
            case verbs.Take(ware):
                return self._lot(ware, offers.loot(self._catalog, journey.stop))
            case verbs.Buy(ware) if isinstance(matter, Market):
                stall = trade.stall(journey, journey.stop, matter)
                return self._lot(ware, stall, partial(trade.price, journey))
            case verbs.Sell(ware):
                held = [Lot(ware.id, self._band.count(ware.id))]
                return self._lot(ware, held, lambda lot: trade.resale(journey, lot.ware))
            case verbs.Craft(piece):
                choice, recipe = (
                    self._lot(GEAR.noun(piece), [Lot(piece)]),
                    self._catalog[RECIPES][piece],
                )
                choice.details = lambda: [
                    *self._sheets.ware(Lot(piece)),
                    *self._said(recipe.describe()),
                ]
                return choice
            case verbs.Equip(piece, kind):
                return self._hero(kind, partial(self._sheets.ware, Lot(piece)))
            case verbs.Learn(skill) if isinstance(matter, Lesson):
                return self._lesson(skill, matter)
        return None

    def _of_deeds(self, command: Command) -> Choice:
        rules, verb = self._journey.rules, command.verb()
        match command:
            case verbs.Pact(kind):
                return self._pact(kind)
            case verbs.Accept() | verbs.Refuse():
                return self._fate("accept" if isinstance(command, verbs.Accept) else "refuse")
            case verbs.Rest() | verbs.Pray():
                percent = rules.rest if isinstance(command, verbs.Rest) else rules.shrine
                return self._verb(verb, note=self._tr(f"expedition.{verb}", percent=percent))
        return self._verb(verb, label=self._tr(f"expedition.leave.{self._road.question}"))

    def _lot(
        self, ware: Noun, lots: Iterable[Lot], price: Callable[[Lot], int] | None = None
    ) -> Choice:
        lot, tr = next(lot for lot in lots if lot.ware == ware.id), self._tr
        piece = self._catalog[GEAR].get(ware.id)
        notes = [tr("expedition.price", price=f"{price(lot):>3}")] if price else []
        notes += [tr.format(Noun("slots", piece.slot))] if piece else []
        return self._ui.choice(
            0,
            ware,
            label=tr.format(self._sheets.named(lot), "Plain"),
            glyph=self._sheets.glyph(ware.id),
            note="  ".join(notes),
            details=partial(self._sheets.ware, lot),
        )

    def _hero(self, kind: str, details: Callable[[], Lines]) -> Choice:
        glyph = self._sheets.glyph(kind)
        return self._ui.choice(0, HEROES.noun(kind), glyph=glyph, details=details)

    def _lesson(self, skill: str, lesson: Lesson) -> Choice:
        hero, school = self._band.hero(lesson.hero), self._road.lessons(lesson)[skill]
        manner = "active" if self._catalog[SKILLS][skill].action else "passive"
        return self._ui.choice(
            0,
            SKILLS.noun(skill),
            glyph=Span("*", f"bold {self._catalog[SCHOOLS][school].color}"),
            note=self._tr(f"expedition.{manner}", school=SCHOOLS.noun(school)),
            details=lambda: [
                *self._sheets.skill(skill, hero),
                *([Span(text, "dim") for text, _ in row] for row in self._sheets.build(hero)),
            ],
        )

    def _pact(self, kind: str) -> Choice:
        skill, hero = offers.pact(self._catalog, self._journey.stop), self._band.hero(kind)
        price = [bonus.describe() for bonus in self._journey.rules.pact_price]
        cost = line(self._tr("expedition.pact_price", price=price), "bright_red")
        choice = self._hero(kind, lambda: [*self._sheets.skill(skill, hero), cost])
        choice.label = self._tr("expedition.chore.pact", hero=HEROES.noun(kind))
        choice.note = self._tr.format(SKILLS.noun(skill))
        return choice

    def _fate(self, answer: Answer) -> Choice:
        journey, lines = self._journey, list[Line]()
        if fates.fate_of(journey, answer).twist == "ambush":
            previews = Previews(self._tr, journey)
            offered, risked = previews.battle(journey.stop)
            heading = line(self._tr.format(STOPS.noun("elite")), "bold")
            lines = [heading, previews.side("offers", offered), previews.side("risks", risked)]
        note = f"({self._tr.format(word(answer))})"  # The word that hints and scripts use.
        return self._verb(answer, label=self._answer(answer), note=note, details=lambda: lines)

    def _answer(self, answer: Answer) -> str:
        told = self._tr.find(f"omens.{self._omen}.{answer}")
        return told or self._tr.format(word(answer), "Plain")

    def _story(self) -> Iterator[Line]:
        """An omen, with both of its fates side by side."""
        yield from self._ui.description(OMENS.noun(self._omen), "magenta")
        for answer in ANSWERS:
            parts = self._tr.format(fates.fate_of(self._journey, answer).parts())
            yield [Span(f"{self._answer(answer)}: ", "bold"), Span(f"{parts}.")]

    def _said(self, facts: list[Message]) -> list[Line]:
        return [line(" ".join(map(self._tr.format, facts)))]
