"""A zombie: a fighter that may have the traits of the assault that it came with."""

from mesnada.engine.combat.fighters import Fighter


class Zombie(Fighter, kw_only=True):
    assault: str | None = None
