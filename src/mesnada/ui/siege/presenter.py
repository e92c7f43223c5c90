"""The siege's `Presenter`: its main prompt and its key bindings."""

from collections.abc import Iterator, Sequence
from functools import partial

from mesnada.core.errors import MissingArgument, Refusal
from mesnada.core.grid import SIDES, Cell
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
from mesnada.ui.controls import Key, step_keys
from mesnada.ui.presenter import Presenter, Step
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.siege.aiming import Targeting
from mesnada.ui.siege.details import Details
from mesnada.ui.siege.narration import SiegeNarrator
from mesnada.ui.siege.preparation import PreparationMenus
from mesnada.ui.siege.steps import StepPrompts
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
        self._details = Details(ui, game)
        self._targeting = Targeting(ui, game)
        self._last_built: str | None = None

    @classmethod
    def prepare(cls, ui: Ui) -> SiegeSetup:
        return SiegeSetup(mode=cls.mode_id)

    def view(self) -> View:
        return self._view.view()

    def look(self, cell: Cell) -> Lines:
        return self._details.look(cell)

    def prompt(self) -> Prompt:
        siege, tr, me = self.game, self.tr, self.game.selected
        if siege.preparing:
            return PreparationMenus(self.ui, siege).prompt()
        known = enumerate(skills.active_skills(siege.catalog, me).values(), 1)
        named = "  ".join(f"[{slot}] {tr.format(SKILLS.noun(skill.id))}" for slot, skill in known)
        rest = named if named and self.ui.frontend.full_screen else tr("siege.ask.what")
        keys = [*self._move_keys(), *self._action_keys(), *self._skill_keys(), *self._other_keys()]
        return Prompt(
            id="siege.action",
            question=tr("siege.ask.action", unit=siege.arena.noun(me), at=me.at, skills=rest),
            choices=[self.ui.choice(n, word(verb)) for n, verb in enumerate(_VERBS, 1)],
            keys=keys,
            drops_repeats=True,
        )

    def interpret(self, typed: str, picked: Choice | None) -> str | None:
        answer = picked.answer if picked else typed
        phrase = self.ui.phrase(answer)
        if phrase.accept([word(_PARTY)]):
            phrase.finish()
            self.ui.show(_PARTY, self._details.party(), self.tr("siege.page.party"))
        elif phrase.accept([word(_INFO)]):
            catalog = self.game.catalog
            known = [noun for kind in (*WARES, SKILLS) for noun in verbs.nouns(catalog, kind)]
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

    def help_values(self) -> dict[str, object]:
        return {"interval": self.game.waves.interval, "down": self.game.arena.rules.down_rounds}

    def summary(self) -> Lines:
        siege = self.game
        place = {"land": LANDS.noun(siege.land.id), "wave": siege.waves.number}
        values = {"name": self.ui.profile.name, "turns": siege.turn, "score": siege.score}
        return [line(self.tr(f"siege.end_{siege.outcome}", **place, **values))]

    def _move_keys(self) -> Iterator[Key]:
        """The movement keys. Stepping into a zombie attacks it, and into a node gathers."""
        arena, here = self.game.arena, self.game.selected.at
        keys = step_keys(self.ui.keymap, verbs.Walk.verb(), self.tr("key.step"))
        for key, direction in zip(keys, SIDES, strict=True):
            cell = here.step(direction)
            if arena.board.opponent_at(cell, self.game.selected):
                yield key._replace(action=str(verbs.Attack(cell)))
            elif cell in arena.grid and arena.terrain[cell].hp:
                yield key._replace(action=str(verbs.Gather(cell)))
            else:
                yield key

    def _action_keys(self) -> Iterator[Key]:
        """`f` and `g` open a cursor if there is something to pick, or else send the bare verb."""
        arena, tr, me, aim = self.game.arena, self.tr, self.game.selected, self._targeting
        has_target = me.can_act and arena.targets_of(me)
        yield Key(("f",), aim.attack if has_target else verbs.Attack.verb(), tr("key.attack"))
        cells = aim.gather_cells()
        must_pick = me.can_act and (len(cells) > 1 or any(map(arena.board.unit_at, cells)))
        yield Key(("g",), aim.gather if must_pick else verbs.Gather.verb(), tr("siege.key.gather"))

    def _skill_keys(self) -> Iterator[Key]:
        """A digit for each active skill. They have no labels, because the question names them."""
        arena, me = self.game.arena, self.game.selected
        for slot, (learnt, skill) in enumerate(skills.active_skills(arena.catalog, me).items(), 1):
            action = skill.action if me.can_act and learnt not in me.cooldowns else None
            if action and (action.target == "area" or casting.candidates(arena, me, action)):
                yield Key((str(slot),), partial(self._targeting.skill, skill, action))
            else:
                yield Key((str(slot),), str(verbs.Cast(skill.id)))

    def _other_keys(self) -> list[Key]:
        siege, tr = self.game, self.tr
        party = siege.arena.survivors
        next_up = party[(party.index(siege.selected) + 1) % len(party)]
        remedies = [each.id for each in siege.catalog[MATERIALS].values() if each.effects]
        use = str(verbs.Consume(remedies[0])) if len(remedies) == 1 else verbs.Consume.verb()
        # Right after building, `b` offers the same structure again while the stock lasts.
        again = self._last_built if self._last_built and siege.arena.stock[self._last_built] else ""
        return [
            Key(("space",), verbs.Advance.verb(), tr("siege.key.advance")),
            Key((".",), verbs.Rest.verb(), tr("key.wait")),
            Key(("tab",), str(verbs.Select(next_up.kind)), tr("siege.key.next")),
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
