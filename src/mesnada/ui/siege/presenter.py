"""The siege's `Presenter`: its main prompt, and the parts that draw and end it."""

from collections.abc import Sequence
from typing import Any

from mesnada.core.errors import MissingArgument, Refusal
from mesnada.core.grid import Cell
from mesnada.core.message import Message, message, word
from mesnada.engine.combat.crafting import WARES
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.commands import Command
from mesnada.engine.events import Event, Hit, Missed
from mesnada.engine.game import Setup
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege import upgrades
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.setup import SiegeSetup
from mesnada.modes.siege.specs import ASSAULTS
from mesnada.ui.base import BACK, Ui
from mesnada.ui.controls import Offer
from mesnada.ui.presenter import Presenter, Step
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.siege.details import Details
from mesnada.ui.siege.ending import Report, last_fall
from mesnada.ui.siege.keys import PARTY, UPGRADE, SiegeKeys
from mesnada.ui.siege.mouse import Pointer
from mesnada.ui.siege.narration import SiegeNarrator
from mesnada.ui.siege.preparation import PreparationMenus
from mesnada.ui.siege.steps import StepPrompts
from mesnada.ui.siege.tactics import TACTICS, TacticsMenus
from mesnada.ui.siege.view import SiegeView
from mesnada.ui.text import Lines, Span, line
from mesnada.ui.views import View

_INFO = "info"
_VERBS = (
    "advance", "move", "attack", "skill", "gather", "order", "select", "craft", "equip", "unequip",
    "build", "use", "wait", "next-wave", PARTY, "look", "hint", "help", "menu", TACTICS, "dodge",
    "arm", "stops", UPGRADE,
)  # fmt: skip


class SiegePresenter(Presenter[Siege]):
    mode_id = "siege"

    def __init__(self, ui: Ui, game: Siege) -> None:
        super().__init__(ui, game)
        self.narrator = SiegeNarrator(ui.tr, ui.catalog, self.recent_events)
        self._view = SiegeView(ui, game)
        self._details = Details(ui, game)
        self._report = Report(ui, game)
        self._last_built: str | None = None
        self._last_fall: Event | None = None
        self._turn = game.turn
        self._zombie_cells = {zombie: zombie.at for zombie in game.arena.zombies}
        self._last_deeds: dict[Cell, Span] = {}

    @classmethod
    def prepare(cls, ui: Ui) -> SiegeSetup:
        return SiegeSetup(mode=cls.mode_id)

    def view(self) -> View:
        return self._view.view({**self._last_deeds, **self.deeds})

    def look(self, cell: Cell) -> Lines:
        return self._details.look(cell)

    def click(self, cell: Cell) -> Offer:
        return Pointer(self.ui, self.game).offer(cell)

    def prompt(self) -> Prompt:
        siege, tr, me = self.game, self.tr, self.game.selected
        if siege.preparing:
            return PreparationMenus(self.ui, siege).prompt()
        key = "siege.ask.at" if self.ui.frontend.full_screen else "siege.ask.action"
        return Prompt(
            id="siege.action",
            question=tr(key, unit=siege.arena.noun(me), at=me.at),
            choices=[self.ui.choice(n, word(verb)) for n, verb in enumerate(_VERBS, 1)],
            keys=SiegeKeys(self.ui, siege).keys(self._last_built),
            drops_repeats=True,
        )

    def interpret(self, typed: str, picked: Choice | None) -> str | None:
        answer = picked.answer if picked else typed
        phrase = self.ui.phrase(answer)
        if phrase.accept([word(PARTY)]):
            phrase.finish()
            self.ui.show(PARTY, self._details.party(), self.tr("siege.page.party"))
        elif phrase.accept([word(TACTICS)]):
            phrase.finish()
            return self._ask_tactics()
        elif phrase.accept([word(UPGRADE)]):
            phrase.finish()
            if best := upgrades.best(self.game.arena):
                return str(best.command)
            raise Refusal("no_better_gear")
        elif self.verb_of(answer) == verbs.Stops.verb() and len(phrase.words) == 1:
            return self._ask_stops()
        elif phrase.accept([word(_INFO)]):
            catalog = self.game.catalog
            known = [
                noun for kind in (*WARES, SKILLS, ASSAULTS) for noun in verbs.nouns(catalog, kind)
            ]
            if not phrase:
                raise Refusal("incomplete", what=message("slot.ware_or_skill"))
            noun = phrase.choose("ware_or_skill", known)
            phrase.finish()
            self.ui.show(_INFO, self._details.about(noun), self.tr.format(noun, "Plain"))
        else:
            return answer
        return None

    def step(self, order: str, missing: MissingArgument) -> Step:
        return StepPrompts(self, order).ask(missing.slot)

    def after_command(self, command: Command, events: Sequence[Event]) -> None:
        self._last_built = command.structure if isinstance(command, verbs.Build) else None
        self._last_fall = last_fall(events) or self._last_fall
        if self.game.turn != self._turn:
            self._note_deeds(events)

    def help_values(self) -> dict[str, object]:
        return {"interval": self.game.waves.interval, "down": self.game.arena.rules.down_rounds}

    def end_cause(self) -> Lines:
        if self.game.outcome == "lost" and self._last_fall:
            return [self._report.verdict(), self.narrator.narrate(self._last_fall)]
        return [self._report.verdict()]

    def end_figures(self) -> list[tuple[str, str]]:
        return self._report.figures()

    def summary(self) -> Lines:
        if self.ui.frontend.full_screen:
            return self._report.roll_call()
        score = line(self.tr("siege.end.score", turns=self.game.turn, score=self.game.score))
        return [self._report.verdict(), score, *self._report.roll_call()]

    def rematch(self, last: Setup | None) -> Setup:
        """The same campaign on new maps. A resumed game remembers which it was."""
        campaign = self.game.campaign
        return last or SiegeSetup(
            mode=self.mode_id, maps=campaign.lands, waves=campaign.waves, interval=campaign.interval
        )

    def turn_name(self, ago: int = 0) -> Message:
        return message("siege.round", turn=self.game.turn - ago)

    def _ask_tactics(self) -> str | None:
        if self.game.preparing:
            raise Refusal("begin_first")
        view = self.view if self.ui.frontend.full_screen else None
        answer = self._pick(TACTICS, TacticsMenus(self.ui, self.game).tactics(), view=view)
        return self._ask_stops() if answer == verbs.Stops.verb() else answer

    def _ask_stops(self) -> str | None:
        """List the reasons for which `advance` stops. The full screen lets one be changed."""
        menus, title = TacticsMenus(self.ui, self.game), self.tr("siege.page.stops")
        if self.ui.frontend.full_screen:
            return self._pick("stops", menus.stops(), title=title)
        self.ui.show("stops", menus.stops_table(), title)
        return None

    def _pick(self, name: str, choices: Sequence[Choice], **more: Any) -> str | None:
        question = self.tr(f"siege.ask.{name}")
        prompt = self.step_prompt(name, [*choices, self.ui.back()], question=question, **more)
        answer = self.ui.choose(prompt)
        return None if answer == BACK else answer

    def _note_deeds(self, events: Sequence[Event]) -> None:
        """What each zombie did. Its steps make no events, so they are read from where it stands."""
        before = self._zombie_cells
        self._turn = self.game.turn
        self._zombie_cells = {zombie: zombie.at for zombie in self.game.arena.zombies}
        self._last_deeds = {}
        for zombie, cell in self._zombie_cells.items():
            way = "came" if zombie not in before else "stood" if before[zombie] == cell else "moved"
            self._last_deeds[cell] = Span(self.tr(f"siege.deed.{way}"), "dim")
        for event in events:
            if isinstance(event, Hit | Missed) and (deed := self.narrator.deed(event)):
                self._last_deeds[event.attacker.at] = deed


PRESENTER = SiegePresenter
