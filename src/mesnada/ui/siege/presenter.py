"""The siege's two prompts, and its keys."""

from collections.abc import Iterator, Sequence
from functools import partial

from mesnada.core.errors import MissingArgument, Refusal
from mesnada.core.grid import Cell
from mesnada.core.message import message, word
from mesnada.engine.combat import casting, skills
from mesnada.engine.combat.crafting import MATERIALS, WARES
from mesnada.engine.combat.skills import SKILLS
from mesnada.engine.commands import Command
from mesnada.engine.events import Event
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.setup import SiegeSetup
from mesnada.modes.siege.specs import LANDS
from mesnada.ui.base import Ui
from mesnada.ui.controls import STEP_KEYS, Key, step_keys
from mesnada.ui.presenter import Presenter, Step
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.siege.aiming import Aims
from mesnada.ui.siege.dossiers import Dossiers
from mesnada.ui.siege.narration import SiegeNarrator
from mesnada.ui.siege.preparation import Preparation
from mesnada.ui.siege.steps import Steps
from mesnada.ui.siege.view import SiegeView
from mesnada.ui.text import Lines, line
from mesnada.ui.views import View

_PARTY, _INFO = "party", "info"
_VERBS = (
    "advance", "move", "attack", "skill", "gather", "order", "select", "craft", "equip", "unequip",
    "build", "use", "wait", "next-wave", _PARTY, "look", "hint", "help", "menu",
)  # fmt: skip


class SiegePresenter(Presenter[Siege]):
    mode_id = "siege"

    def __init__(self, ui: Ui, game: Siege) -> None:
        super().__init__(ui, game)
        self.narrator = SiegeNarrator(ui.tr, ui.catalog)
        self._view = SiegeView(ui, game)
        self._dossiers = Dossiers(ui, game)
        self._aims = Aims(ui.tr, game, self._dossiers)
        self._last_built: str | None = None

    @classmethod
    def prepare(cls, ui: Ui) -> SiegeSetup:
        return SiegeSetup(mode=cls.mode_id)

    def view(self) -> View:
        return self._view.view()

    def look(self, cell: Cell) -> Lines:
        return self._dossiers.look(cell)

    def prompt(self) -> Prompt:
        siege, tr, me = self.game, self.tr, self.game.selected
        if siege.preparing:
            return Preparation(self.ui, siege, self._dossiers).prompt()
        at_the_keys = self.ui.frontend.full_screen
        known = enumerate(skills.active_skills(siege.catalog, me).values(), 1)
        named = "  ".join(f"[{slot}] {tr.format(SKILLS.noun(skill.id))}" for slot, skill in known)
        rest = named if named and at_the_keys else tr("siege.ask.what")
        return Prompt(
            id="siege.action",
            question=tr("siege.ask.action", unit=siege.camp.noun(me), at=me.at, skills=rest),
            choices=[self.ui.choice(n, word(verb)) for n, verb in enumerate(_VERBS, 1)],
            keys=[*self._steps(), *self._deeds(), *self._skills(), *self._keys()],
            drops_repeats=True,
        )

    def interpret(self, typed: str, picked: Choice | None) -> str | None:
        answer = picked.answer if picked else typed
        phrase = self.ui.phrase(answer)
        if phrase.accept([word(_PARTY)]):
            phrase.finish()
            self.ui.show(_PARTY, self._dossiers.party(), self.tr("siege.page.party"))
        elif phrase.accept([word(_INFO)]):
            catalog = self.game.catalog
            known = [noun for kind in (*WARES, SKILLS) for noun in verbs.nouns(catalog, kind)]
            if not phrase:
                raise Refusal("incomplete", what=message("slot.ware_or_skill"))
            noun = phrase.choose("ware_or_skill", known)
            phrase.finish()
            self.ui.show(_INFO, self._dossiers.about(noun), self.tr.format(noun, "Plain"))
        else:
            return answer
        return None

    def step(self, order: str, missing: MissingArgument) -> Step:
        return Steps(self, order).ask(missing.slot)

    def after_command(self, command: Command, events: Sequence[Event]) -> None:
        self._last_built = command.structure if isinstance(command, verbs.Build) else None

    def help_figures(self) -> dict[str, object]:
        return {"interval": self.game.waves.interval, "down": self.game.camp.rules.down_rounds}

    def summary(self) -> Lines:
        siege = self.game
        place = {"land": LANDS.noun(siege.land.id), "wave": siege.waves.number}
        values = {"name": self.ui.profile.name, "turns": siege.turn, "score": siege.score}
        return [line(self.tr(f"siege.end_{siege.outcome}", **place, **values))]

    def _steps(self) -> Iterator[Key]:
        """A step into a zombie is an attack, and one into a node gathers from it."""
        camp, here = self.game.camp, self.game.selected.at
        keys = step_keys(verbs.Walk.verb(), self.tr("key.step"))
        for key, direction in zip(keys, STEP_KEYS, strict=True):
            cell = here.step(direction)
            if camp.board.foe_at(cell, self.game.selected):
                yield key._replace(action=str(verbs.Attack(cell)))
            elif cell in camp.grid and camp.terrain[cell].hp:
                yield key._replace(action=str(verbs.Gather(cell)))
            else:
                yield key

    def _deeds(self) -> Iterator[Key]:
        """Where there is nothing to aim at, the bare command is given, and its refusal says why."""
        siege, tr, me = self.game, self.tr, self.game.selected
        aims = me.can_act and siege.camp.prey(me)
        yield Key(("f",), self._aims.attack if aims else verbs.Attack.verb(), tr("key.attack"))
        cells = self._aims.workable()
        choice = me.can_act and (cells[1:] or (cells and siege.camp.board.unit_at(cells[0])))
        label = tr("siege.key.gather")
        yield Key(("g",), self._aims.gather if choice else verbs.Gather.verb(), label)

    def _skills(self) -> Iterator[Key]:
        """They are listed on the question's line, by name."""
        camp, me = self.game.camp, self.game.selected
        for slot, (learnt, skill) in enumerate(skills.active_skills(camp.catalog, me).items(), 1):
            action, names = skill.action, (str(slot),)
            ready = action and me.can_act and learnt not in me.cooldowns
            if (
                action
                and ready
                and (action.target == "area" or casting.candidates(camp, me, action))
            ):
                yield Key(names, partial(self._aims.skill, skill, action))
            else:
                yield Key(names, str(verbs.Cast(skill.id)))

    def _keys(self) -> list[Key]:
        siege, tr = self.game, self.tr
        party = siege.camp.survivors
        following = party[(party.index(siege.selected) + 1) % len(party)]
        remedies = [each.id for each in siege.catalog[MATERIALS].values() if each.effects]
        use = str(verbs.Consume(remedies[0])) if len(remedies) == 1 else verbs.Consume.verb()
        # While a wall is going up, the key goes straight on to its next segment.
        again = self._last_built if self._last_built and siege.camp.stock[self._last_built] else ""
        return [
            Key(("space",), verbs.Advance.verb(), tr("siege.key.advance")),
            Key((".",), verbs.Rest.verb(), tr("key.wait")),
            Key(("tab",), str(verbs.Select(following.kind)), tr("siege.key.next")),
            Key(("o",), verbs.Order.verb(), tr("siege.key.orders")),
            Key(("c",), verbs.Craft.verb(), tr("siege.key.craft")),
            Key(("e",), verbs.Equip.verb(), tr("siege.key.gear")),
            Key(("r",), verbs.Unequip.verb(), tr("siege.key.remove")),
            Key(("b",), f"{verbs.Build.verb()} {again}".strip(), tr("siege.key.build")),
            Key(("u",), use, tr("siege.key.herb")),
            Key(("n",), verbs.NextWave.verb(), tr("siege.key.wave")),
            Key(("p",), _PARTY, tr("siege.key.party")),
        ]


PRESENTER = SiegePresenter
