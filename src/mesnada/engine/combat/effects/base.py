"""The base class of effects. Each kind is one small class that applies and describes itself."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from mesnada.catalog.content import Catalog
from mesnada.catalog.fields import Data
from mesnada.core.message import Message, Noun
from mesnada.engine.combat.fighters import Fighter
from mesnada.engine.events import Event
from mesnada.engine.stats import Modifier


class EffectContext(NamedTuple):
    """Who applies an effect to whom, and why."""

    cause: Noun
    """The skill, gear, status or event behind it, so that the log can name it."""
    target: Fighter
    source: Fighter | None = None
    rank: int = 1
    amount: int = 0
    """The damage that set the trigger off."""
    severity: int = 1
    """The severity of the status behind it, which multiplies healing and damage."""


class Effect(Data, frozen=True, tag_field="kind"):
    """Something that happens to one fighter. The arena deals with any death that follows."""

    def apply(self, arena: "EffectArena", context: EffectContext) -> list[Event]:
        raise NotImplementedError

    def describe(self, rank: int | None = None) -> Message:
        """Describe the effect, from the numbers that `apply` uses."""
        raise NotImplementedError

    def check(self, catalog: Catalog) -> None:
        """Raise `Invalid` for a fault that the field types cannot express."""


class AttackOptions(NamedTuple):
    """How a skill's or a trigger's attack differs from a plain one."""

    cause: Noun | None = None
    modifiers: Sequence[Modifier] = ()
    weapon: bool = True
    """Whether it sets off the attacker's `attack` and `hit` triggers."""
    sure: bool = False
    on_hit: Sequence[Effect] = ()


PLAIN_ATTACK = AttackOptions()


class EffectArena(Protocol):
    """The part of `Arena` that effects may use. `Arena` itself imports the effects."""

    pending_attacks: list[Any]

    def attack(self, attacker: Fighter, target: Fighter, options: AttackOptions) -> list[Event]: ...

    def inflict(
        self, target: Fighter, status: str, severity: int, cause: Noun, source: Fighter | None
    ) -> list[Event]: ...

    def revive(self, fighter: Fighter, cause: Noun, percent: int) -> list[Event]: ...

    def next_level(self, fighter: Fighter) -> int | None: ...

    def gain_experience(self, fighter: Fighter, experience: int) -> list[Event]: ...

    def recompute_stats(self, fighter: Fighter) -> None: ...
