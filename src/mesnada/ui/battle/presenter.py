"""The prompts of a battle turn: use an item, switch heroes, then choose an action."""

from collections.abc import Sequence
from functools import partial

from mesnada.core.errors import MissingArgument, Refusal, refusal_of
from mesnada.core.grid import Cell, parse_cell
from mesnada.core.message import word
from mesnada.engine.commands import Command, Move
from mesnada.engine.events import Event
from mesnada.engine.game import Setup
from mesnada.modes.battle.commands import Place, Switch, Use
from mesnada.modes.battle.game import Battle
from mesnada.modes.battle.setup import BattleSetup
from mesnada.modes.battle.specs import rules_of
from mesnada.ui.base import Ui
from mesnada.ui.battle import forecasts
from mesnada.ui.battle.aiming import Targeting
from mesnada.ui.battle.narration import BattleNarrator
from mesnada.ui.battle.new_game import NewGameMenus
from mesnada.ui.battle.rematch import rematch_setup
from mesnada.ui.battle.steps import ArgumentMenus
from mesnada.ui.battle.view import BattleView
from mesnada.ui.controls import Key, Offer, step_keys
from mesnada.ui.presenter import Presenter, Step
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.text import Lines, line
from mesnada.ui.views import View

_ITEM, _SWITCH = "item", "switch"
_ACTIONS = ("move", "attack", "use", "switch", "wait", "look", "hint", "help", "menu")


class BattlePresenter(Presenter[Battle]):
    mode_id = "battle"

    def __init__(self, ui: Ui, game: Battle) -> None:
        super().__init__(ui, game)
        self.narrator = BattleNarrator(ui.tr, ui.catalog)
        self._view = BattleView(ui, game)
        self._targeting = Targeting(ui.tr, game)
        self._answered: set[str] = set()
        self._answered_on = game.turn
        self._said_yes = False
        self._actions: dict[str, list[Choice]] = {}
        """By language."""

    @classmethod
    def prepare(cls, ui: Ui) -> BattleSetup | None:
        return NewGameMenus(ui).run()

    def view(self) -> View:
        return self._view.view(self.deeds)

    def look(self, cell: Cell) -> Lines:
        return self._view.look(cell)

    def click(self, cell: Cell) -> Offer:
        offer = self._targeting.click(cell)
        return offer if offer.answer else super().click(cell)

    def rematch(self, last: Setup | None) -> Setup | None:
        setup = rematch_setup(self.ui, self.game, last if isinstance(last, BattleSetup) else None)
        return setup or self.prepare(self.ui)

    def prompt(self) -> Prompt:
        battle, tr, ui = self.game, self.tr, self.ui
        self._said_yes = False
        if battle.placing and battle.partner:
            question = tr("battle.ask_replace", hero=battle.noun(battle.partner))
            aiming = partial(self._targeting.placing, question)
            return Prompt(id="battle.replace", question=question, aiming=aiming)
        if question_id := self._question():
            partner = battle.noun(battle.partner) if battle.partner else None
            revives = question_id == _SWITCH and battle.partner and not battle.partner.alive
            return Prompt(
                id=f"battle.{question_id}",
                question=tr(f"battle.ask_{'revive' if revives else question_id}", hero=partner),
                choices=ui.yes_no_choices(self._refusal_of_yes(question_id)),
                keys=[*ui.yes_no_keys(), *self._keys()],
            )
        return Prompt(
            id="battle.action",
            question=tr("battle.ask_action", name=ui.profile.name, hero=battle.noun(battle.hero)),
            choices=self._action_choices(),
            keys=self._keys(),
        )

    def extra_options(self) -> list[str]:
        if self.game.placing:
            return [str(place.cell) for place in self.game.placements()]
        if question_id := self._question():
            return ["no"] if self._refusal_of_yes(question_id) else ["yes", "no"]
        return []

    def interpret(self, typed: str, picked: Choice | None) -> str | None:
        if self.game.placing and parse_cell("".join(typed.split())):
            return f"{Place.verb()} {typed}"
        answer = super().interpret(typed, picked)
        question_id = self._question() if picked else None
        self._said_yes = bool(question_id) and answer == "yes"
        if question_id and answer == "no":
            self._answered.add(question_id)
            return None
        if self._said_yes:
            return Use.verb() if question_id == _ITEM else Switch.verb()
        return answer

    def after_command(self, command: Command, events: Sequence[Event]) -> None:
        """Mark questions as answered. A command skips both, unless it follows a yes to an item."""
        if self.game.turn != self._answered_on:
            self._answered, self._answered_on = set(), self.game.turn
        elif isinstance(command, Use) and self._said_yes:
            self._answered.add(_ITEM)
        elif not isinstance(command, Place):
            self._answered.update((_ITEM, _SWITCH))

    def step(self, order: str, missing: MissingArgument) -> Step:
        return ArgumentMenus(self, self._targeting).ask(order, missing.slot)

    def warning(self, command: Command) -> str | None:
        battle = self.game
        if not isinstance(command, Move) or refusal_of(battle.check, command):
            return None
        end = battle.board.path(battle.hero, command.direction)[: command.cells][-1]
        return " ".join(map(self.tr.format, forecasts.certain_dangers(battle, end, battle.hero)))

    def help_values(self) -> dict[str, object]:
        return {"gold": rules_of(self.ui.catalog).victory_gold}

    def abandon_question(self) -> str:
        return self.tr("battle.ask_abandon")

    def summary(self) -> Lines:
        battle, profile = self.game, self.ui.profile
        values = {"name": profile.name, "turns": battle.turn, "gold": profile.gold}
        return [line(self.tr(f"battle.end_{battle.outcome}", **values))]

    def _question(self) -> str | None:
        """The pending yes-or-no question (item or switch), if any."""
        battle, partner = self.game, self.game.partner
        if battle.placing:
            return None
        if battle.bag and not battle.item_used and _ITEM not in self._answered:
            return _ITEM
        possible = partner and (partner.alive or battle.revive_item) and not battle.switched
        return _SWITCH if possible and _SWITCH not in self._answered else None

    def _refusal_of_yes(self, question_id: str) -> Refusal | None:
        """Only a switch is refused here. The item list gives each item's own refusal."""
        return refusal_of(self.game.check, Switch()) if question_id == _SWITCH else None

    def _action_choices(self) -> list[Choice]:
        language = self.tr.language
        if language not in self._actions:
            numbered = enumerate(_ACTIONS, 1)
            self._actions[language] = [self.ui.choice(n, word(verb)) for n, verb in numbered]
        return self._actions[language]

    def _keys(self) -> list[Key]:
        tr, keymap = self.tr, self.ui.keymap
        return [
            *step_keys(keymap, Move.verb(), tr("key.step")),
            Key(keymap["battle.move"], self._targeting.move, tr("key.move")),
            Key(keymap["battle.attack"], self._targeting.attack, tr("key.attack")),
            Key(keymap["wait"], "wait", tr("key.wait")),
            Key(keymap["battle.switch"], Switch.verb(), tr("key.switch")),
            Key(keymap["battle.items"], Use.verb(), tr("key.items")),
        ]


PRESENTER = BattlePresenter
