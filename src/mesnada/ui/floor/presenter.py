"""A floor's one prompt, its keys, and the questions that complete a bare command."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from msgspec.structs import replace

from mesnada.core.errors import MissingArgument, Refusal, refusal_of
from mesnada.core.grid import SIDES, Cell
from mesnada.core.message import word
from mesnada.engine.commands import Command
from mesnada.engine.events import Event
from mesnada.engine.game import Setup
from mesnada.modes.floor import commands as verbs
from mesnada.modes.floor import supplies, switching
from mesnada.modes.floor.actors import noun_of
from mesnada.modes.floor.forecast import damage_to_heroes
from mesnada.modes.floor.game import Floor
from mesnada.modes.floor.setup import pair_setup
from mesnada.modes.floor.specs.heroes import FEATS, SUPPLIES
from mesnada.modes.floor.specs.places import land_number
from mesnada.modes.floor.specs.rules import rules_of
from mesnada.ui.base import BACK, Ui
from mesnada.ui.controls import Key, Offer, key_name, step_keys
from mesnada.ui.floor import advice, forecasts, words
from mesnada.ui.floor.aiming import Targeting
from mesnada.ui.floor.narration import FloorNarrator
from mesnada.ui.floor.new_game import choose_pair
from mesnada.ui.floor.perks import perk_line
from mesnada.ui.floor.view import FloorView
from mesnada.ui.presenter import Presenter, Step
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.text import Lines, line, plain
from mesnada.ui.views import View, figure

_RELICS = "relics"
_AIMS_LISTED = 8
_TAUGHT = {"attack": "attack", "switch": "switch", "explore": "explore", "exit": "leave"}
"""The keys that the tips name, and the command that each stands for in plain mode."""
_ACTIONS = (
    *("move", "attack", "switch", "use", "skill", "wait", "explore", "travel", "leave"),
    *("look", "hint", "help", "menu"),
)


class FloorPresenter(Presenter[Floor]):
    mode_id = "floor"

    def __init__(self, ui: Ui, game: Floor) -> None:
        super().__init__(ui, game)
        self.narrator = FloorNarrator(ui.tr, with_cells=not ui.frontend.full_screen)
        self._view = FloorView(ui, game)
        self._wounded = False
        self._known = self._known_before = game.known
        self._targeting = Targeting(ui.tr, game)

    @classmethod
    def prepare(cls, ui: Ui) -> Setup | None:
        return choose_pair(ui)

    def view(self) -> View:
        view = self._view.view()
        if not self.ui.frontend.full_screen:  # The full screen shows the tip with the prompt.
            view.notes = [*view.notes, *self._tip()]
        return view

    def look(self, cell: Cell) -> Lines:
        return words.look(self.tr, self.game, cell)

    def click(self, cell: Cell) -> Offer:
        return self._targeting.click(cell)

    def prompt(self) -> Prompt:
        hero = self.game.known.hero
        question = "floor.ask.action"
        if not refusal_of(self.game.check, verbs.Leave()):
            prize_left = self.game.place.layout and not self.game.prize_taken
            question = "floor.ask.leave_prize" if prize_left else "floor.ask.leave"
        return Prompt(
            id="floor.action",
            question=self.tr(question, hero=noun_of(hero.kind, "player")),
            choices=[self.ui.choice(number, word(verb)) for number, verb in enumerate(_ACTIONS, 1)],
            keys=self._keys(),
            guide=self._tip(),
            drops_repeats=True,
        )

    @property
    def teaches(self) -> bool:
        return self.game.is_lesson

    def _tip(self) -> Lines:
        if not (tip := advice.tip(self.game)):
            return ()
        keys = {
            name: key_name(self.tr, self.ui.keymap[f"floor.{name}"][0])
            if self.ui.frontend.full_screen
            else self.tr.format(word(verb))
            for name, verb in _TAUGHT.items()
        }
        return [line(self.tr(f"floor.tip.{tip}", **keys), "bold cyan")]

    def interpret(self, typed: str, picked: Choice | None) -> str | None:
        phrase = self.ui.phrase(typed)
        if picked or not phrase.accept([word(_RELICS)]) or phrase:
            return super().interpret(typed, picked)
        known = self.game.known
        perks = known.build.specs.items()
        lines = [perk_line(self.tr, name, perk, known.uses_left(name)) for name, perk in perks]
        title = self.tr("floor.perks_title")
        self.ui.show("info", lines or [line(self.tr("floor.no_perks"))], title)
        return None

    def extra_options(self) -> list[str]:
        return [_RELICS] if self.game.known.build.specs else []

    def _keys(self) -> list[Key]:
        """Only the keys that can do something now are listed."""
        known, targeting = self.game.known, self._targeting
        switches = switching.all_switches(known)
        aims_switch = any(switch.direction for switch in switches)
        exit_, in_puzzle = self.game.exit, self.game.place.puzzle_turns is not None
        to_exit = verbs.Travel(exit_) if exit_ and exit_ != known.hero.at else verbs.Leave()
        actions = {
            "attack": (targeting.attack, True),
            "switch": (targeting.switch if aims_switch else verbs.Switch.verb(), bool(switches)),
            "step": (targeting.step, bool(known.monsters)),
            "items": (verbs.Use.verb(), bool(known.bag)),
            "skills": (verbs.UseSkill.verb(), bool(known.hero.skills)),
            "relics": (_RELICS, bool(known.build.specs)),
            "explore": (verbs.Explore.verb(), not in_puzzle),
            "travel": (targeting.travel, not in_puzzle),
            "exit": (str(to_exit), exit_ is not None),
        }
        keymap, tr = self.ui.keymap, self.tr
        return [
            *step_keys(keymap, verbs.Step.verb(), tr("key.step")),
            *(
                Key(keymap[f"floor.{name}"], action, tr(f"floor.key.{name}") if listed else "")
                for name, (action, listed) in actions.items()
            ),
            Key(keymap["wait"], "wait", tr("key.wait")),
        ]

    def step(self, text: str, missing: MissingArgument) -> Step:
        known, slot = self.game.known, missing.slot
        if slot in ("item", "skill"):
            return Step(
                self.step_prompt(slot, self._usable(slot), question=self.tr(f"floor.ask.{slot}"))
            )
        if slot == "direction":
            stepping = self.verb_of(text) == verbs.Step.verb()
            command = verbs.Step if stepping else verbs.Strike
            choices = [
                self.ui.choice(number, word(way), refusal=refusal_of(self.game.check, command(way)))
                for number, way in enumerate(SIDES if stepping else known.role.attack.directions, 1)
            ]
            return Step(self.step_prompt(slot, choices))
        return self._ask_cell(text)

    def _ask_cell(self, text: str) -> Step:
        floor, known = self.game, self.game.known
        if self.verb_of(text) == verbs.Travel.verb():
            cells = [each.cell for each in floor.options() if isinstance(each, verbs.Travel)]
            return Step(self.step_prompt("cell", options=lambda: [*map(str, cells), BACK]))
        command = floor.parse(text)
        assert isinstance(command, verbs.Use | verbs.UseSkill), "nothing else takes a cell"
        region = supplies.aims(known, supplies.action_of(known, command))

        def options() -> list[str]:
            aimed = (replace(command, cell=cell) for cell in known.grid.cells(region))
            accepted = (str(each.cell) for each in aimed if not refusal_of(floor.check, each))
            return [*islice(accepted, _AIMS_LISTED), BACK]

        prompt = self.step_prompt(
            "cell",
            options=options,
            aiming=partial(self._targeting.use, command),
            keys=[Key(("escape",), BACK, self.tr("key.back"))],
        )
        return Step(prompt)

    def _usable(self, slot: str) -> list[Choice]:
        """The bag's items, or the hero's skills."""
        known, tr = self.game.known, self.tr
        commands: list[verbs.Use | verbs.UseSkill]
        if slot == "item":
            commands = [*map(verbs.Use, dict.fromkeys(known.bag))]
        else:
            commands = [*map(verbs.UseSkill, known.hero.skills)]
        if not commands:
            raise Refusal("empty_bag" if slot == "item" else "no_skills")
        choices = []
        for number, command in enumerate(commands, 1):
            refusal = refusal_of(self.game.check, command)
            is_item = isinstance(command, verbs.Use)
            noun = (
                SUPPLIES.noun(command.item)
                if isinstance(command, verbs.Use)
                else FEATS.noun(command.skill)
            )
            choices.append(
                self.ui.choice(
                    number,
                    noun,
                    glyph=figure(known.catalog[SUPPLIES][noun.id]) if is_item else None,
                    note=" ".join(
                        tr.format(each.describe())
                        for each in supplies.action_of(known, command).effects
                    ),
                    refusal=None if isinstance(refusal, MissingArgument) else refusal,
                )
            )
        return choices

    def warning(self, command: Command) -> str | None:
        if not self._targeting.is_rash(command):
            return None
        known = self.game.known
        outcome = forecasts.at_worst(known, command)
        if outcome.damage >= known.hero.hp:
            kind = "fall_on_miss" if outcome.rolled else "fall"
        elif forecasts.may_fall(outcome):
            kind = "may_fall"
        else:
            return plain(forecasts.lines_of(self.tr, outcome)[0])
        return self.tr(f"floor.will.{kind}", hero=noun_of(known.hero.kind, "player"))

    def after_command(self, command: Command, events: Sequence[Event]) -> None:
        self._wounded = any(map(damage_to_heroes, events))
        self._known_before, self._known = self._known, self.game.known

    def help_values(self) -> dict[str, object]:
        rules = rules_of(self.ui.catalog)
        return {"lock": rules.lock, "dodge_lock": rules.dodge_lock, "dusk": rules.dusk}

    def end_cause(self) -> Lines:
        floor = self.game
        if floor.place.puzzle_turns and floor.outcome == "lost":
            out_of_time = not self._wounded
            return [line(self.tr("floor.end.too_slow" if out_of_time else "floor.end.wounded"))]
        if floor.outcome == "won" and not floor.place.puzzle_turns:
            heroes = [
                hero for hero in (floor.world.hero, floor.world.partner) if hero and hero.alive
            ]
            names = [noun_of(hero.kind, "player") for hero in heroes]
            return [line(self.tr("floor.end.left", heroes=names, count=len(names)), "green")]
        return ()

    def what_went_wrong(self) -> Lines:
        floor = self.game
        if floor.outcome != "lost" or floor.place.puzzle_turns or not self._known_before.hero.alive:
            return ()
        return advice.what_went_wrong(self.tr, self._known_before, floor)

    def summary(self) -> Lines:
        floor = self.game
        if floor.place.puzzle_turns or floor.place.layout is None:
            return self.what_went_wrong()
        prize = "floor.end.prize_taken" if floor.prize_taken else "floor.end.prize_left"
        return [*self.what_went_wrong(), line(self.tr(prize))]

    def rematch(self, last: Setup | None) -> Setup | None:
        hero, partner = self.game.world.hero, self.game.world.partner
        if last or partner is None:
            return super().rematch(last)
        place = self.game.place
        land = land_number(self.game.catalog, place.land)
        return pair_setup(hero.kind, partner.kind, land=land, lair=place.lair is not None)


PRESENTER = FloorPresenter
