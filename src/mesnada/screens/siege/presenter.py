"""The siege's two prompts, and its keys."""

from collections.abc import Iterator, Sequence
from functools import partial

from mesnada.core.errors import Missing, Refusal
from mesnada.core.grid import Cell
from mesnada.core.message import message, word
from mesnada.modes.siege import commands as verbs
from mesnada.modes.siege.game import Siege
from mesnada.modes.siege.setups import SiegeSetup
from mesnada.modes.siege.specs import LANDS
from mesnada.rules import casting, skills
from mesnada.rules.commands import Command
from mesnada.rules.crafting import MATERIALS, WARES
from mesnada.rules.events import Event
from mesnada.rules.skills import SKILLS
from mesnada.screens.controls import STEP_KEYS, Key, step_keys
from mesnada.screens.presenter import Presenter, Step
from mesnada.screens.prompts import Choice, Prompt
from mesnada.screens.siege.aiming import Aims
from mesnada.screens.siege.dossiers import Dossiers
from mesnada.screens.siege.narration import SiegeNarrator
from mesnada.screens.siege.preparation import Preparation
from mesnada.screens.siege.steps import Steps
from mesnada.screens.siege.view import SiegeView
from mesnada.screens.stage import Stage
from mesnada.screens.text import Lines, line
from mesnada.screens.views import View

_PARTY, _INFO = "party", "info"
_VERBS = (
    "advance", "move", "attack", "skill", "gather", "order", "select", "craft", "equip", "unequip",
    "build", "use", "wait", "next-wave", _PARTY, "look", "hint", "help", "menu",
)  # fmt: skip


class SiegePresenter(Presenter[Siege]):
    mode_id = "siege"

    def __init__(self, stage: Stage, game: Siege) -> None:
        super().__init__(stage, game)
        self.narrator = SiegeNarrator(stage.voice, stage.catalog)
        self._view = SiegeView(stage, game)
        self._dossiers = Dossiers(stage, game)
        self._aims = Aims(stage.voice, game, self._dossiers)
        self._last_built: str | None = None

    @classmethod
    def prepare(cls, stage: Stage) -> SiegeSetup:
        return SiegeSetup(mode=cls.mode_id)

    def view(self) -> View:
        return self._view.view()

    def look(self, cell: Cell) -> Lines:
        return self._dossiers.look(cell)

    def prompt(self) -> Prompt:
        siege, voice, me = self.game, self.voice, self.game.selected
        if siege.preparing:
            return Preparation(self.stage, siege, self._dossiers).prompt()
        at_the_keys = self.stage.frontend.full_screen
        known = enumerate(skills.actives(siege.catalog, me).values(), 1)
        named = "  ".join(f"[{slot}] {voice.say(SKILLS.noun(skill.id))}" for slot, skill in known)
        rest = named if named and at_the_keys else voice("siege.ask.what")
        return Prompt(
            id="siege.action",
            question=voice("siege.ask.action", unit=siege.camp.noun(me), at=me.at, skills=rest),
            choices=[self.stage.choice(n, word(verb)) for n, verb in enumerate(_VERBS, 1)],
            keys=[*self._steps(), *self._deeds(), *self._skills(), *self._keys()],
            hasty=True,
        )

    def interpret(self, typed: str, picked: Choice | None) -> str | None:
        answer = picked.answer if picked else typed
        phrase = self.stage.phrase(answer)
        if phrase.accept([word(_PARTY)]):
            phrase.finish()
            self.stage.show(_PARTY, self._dossiers.party(), self.voice("siege.page.party"))
        elif phrase.accept([word(_INFO)]):
            catalog = self.game.catalog
            known = [noun for kind in (*WARES, SKILLS) for noun in verbs.nouns(catalog, kind)]
            if not phrase:
                raise Refusal("incomplete", what=message("slot.ware_or_skill"))
            noun = phrase.choose("ware_or_skill", known)
            phrase.finish()
            self.stage.show(_INFO, self._dossiers.about(noun), self.voice.say(noun, "Plain"))
        else:
            return answer
        return None

    def step(self, order: str, missing: Missing) -> Step:
        return Steps(self, order).ask(missing.slot)

    def carried_out(self, command: Command, events: Sequence[Event]) -> None:
        self._last_built = command.structure if isinstance(command, verbs.Build) else None

    def help_figures(self) -> dict[str, object]:
        return {"interval": self.game.waves.interval, "down": self.game.camp.rules.down_rounds}

    def summary(self) -> Lines:
        siege = self.game
        place = {"land": LANDS.noun(siege.land.id), "wave": siege.waves.number}
        values = {"name": self.stage.profile.name, "turns": siege.turn, "score": siege.score}
        return [line(self.voice(f"siege.end_{siege.outcome}", **place, **values))]

    def _steps(self) -> Iterator[Key]:
        """A step into a zombie is an attack, and one into a node gathers from it."""
        camp, here = self.game.camp, self.game.selected.at
        keys = step_keys(verbs.Walk.verb(), self.voice("key.step"))
        for key, direction in zip(keys, STEP_KEYS, strict=True):
            cell = here.step(direction)
            if cell in camp.occupants and camp.occupants[cell].side == "enemy":
                yield key._replace(does=str(verbs.Attack(cell)))
            elif cell in camp.grid and camp.terrain[cell].hp:
                yield key._replace(does=str(verbs.Gather(cell)))
            else:
                yield key

    def _deeds(self) -> Iterator[Key]:
        """Where there is nothing to aim at, the bare command is given, and its refusal says why."""
        siege, voice, me = self.game, self.voice, self.game.selected
        aims = me.can_act and siege.camp.prey(me)
        yield Key(("f",), self._aims.attack if aims else verbs.Attack.verb(), voice("key.attack"))
        cells = self._aims.workable()
        choice = me.can_act and (cells[1:] or (cells and cells[0] in siege.camp.occupants))
        label = voice("siege.key.gather")
        yield Key(("g",), self._aims.gather if choice else verbs.Gather.verb(), label)

    def _skills(self) -> Iterator[Key]:
        """They are listed on the question's line, by name."""
        camp, me = self.game.camp, self.game.selected
        for slot, (learnt, skill) in enumerate(skills.actives(camp.catalog, me).items(), 1):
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
        siege, voice = self.game, self.voice
        party = siege.camp.survivors
        following = party[(party.index(siege.selected) + 1) % len(party)]
        remedies = [each.id for each in siege.catalog[MATERIALS].values() if each.effects]
        use = str(verbs.Consume(remedies[0])) if len(remedies) == 1 else verbs.Consume.verb()
        # While a wall is going up, the key goes straight on to its next segment.
        again = self._last_built if self._last_built and siege.camp.stock[self._last_built] else ""
        return [
            Key(("space",), verbs.Advance.verb(), voice("siege.key.advance")),
            Key((".",), verbs.Rest.verb(), voice("key.wait")),
            Key(("tab",), str(verbs.Select(following.kind)), voice("siege.key.next")),
            Key(("o",), verbs.Order.verb(), voice("siege.key.orders")),
            Key(("c",), verbs.Craft.verb(), voice("siege.key.craft")),
            Key(("e",), verbs.Equip.verb(), voice("siege.key.gear")),
            Key(("r",), verbs.Unequip.verb(), voice("siege.key.remove")),
            Key(("b",), f"{verbs.Build.verb()} {again}".strip(), voice("siege.key.build")),
            Key(("u",), use, voice("siege.key.herb")),
            Key(("n",), verbs.NextWave.verb(), voice("siege.key.wave")),
            Key(("p",), _PARTY, voice("siege.key.party")),
        ]


PRESENTER = SiegePresenter
