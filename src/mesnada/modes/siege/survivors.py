"""A survivor: a fighter with a standing order and a choice of skills."""

from typing import Any

from mesnada.catalog.fields import Count, Data
from mesnada.core.grid import Cell
from mesnada.engine.combat.fighters import Fighter
from mesnada.modes.siege.specs import Task


class Duty(Data, frozen=True, omit_defaults=True):
    """What a survivor does in the rounds in which the player does not act for them."""

    task: Task = "guard"
    material: str | None = None
    cell: Cell | None = None

    def on_a_new_map(self) -> "Duty":
        """The same order, unless it was about a place on the old map."""
        return {"go": Duty("guard"), "wall": Duty("defend")}.get(self.task, self)

    def __str__(self) -> str:
        return " ".join(str(part) for part in (self.task, self.material, self.cell) if part)


class Survivor(Fighter, kw_only=True):
    duty: Duty = Duty()
    casts: bool = True
    """Whether the standing order may use skills."""
    chosen: tuple[str, ...] = ()
    """The skills that the player picked. Suggestions fill the other slots."""
    assists: Count = 0
    """Experience from the others' kills that does not yet make a whole point."""
    usual_weapon: str | None = None
    """The weapon that `arm` put away, and that `arm usual` gives back."""

    @property
    def present(self) -> bool:
        """Standing or down, but not dead."""
        return bool(self.hp or self.down)

    def for_next_map(self, at: Cell) -> "Survivor":
        """A copy that keeps only what carries over between maps."""
        return Survivor(
            self.kind,
            self.side,
            at,
            self.base.max_hp,
            self.base,
            modifiers=self.modifiers,
            level=self.level,
            xp=self.xp,
            assists=self.assists,
            gear=self.gear,
            chosen=self.chosen,
            duty=self.duty.on_a_new_map(),
            casts=self.casts,
            usual_weapon=self.usual_weapon,
        )

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"order": str(self.duty), "uses_skills": self.casts}
