"""What the end screen says of a siege: how it ended, its figures, and how each survivor fared."""

from collections.abc import Sequence

from mesnada.core.message import message
from mesnada.engine.combat import gear
from mesnada.engine.combat.events import Downed
from mesnada.engine.combat.gear import GEAR
from mesnada.engine.events import Event, Hit, Hurt
from mesnada.modes.siege.specs import LANDS
from mesnada.ui.siege.base import SiegeScreen
from mesnada.ui.text import Line, Lines, Span, columns


def last_fall(events: Sequence[Event]) -> Event | None:
    """The blow that brought down the last survivor to fall in these events."""
    blow = fall = None
    for event in events:
        match event:
            case Hit(target=unit, left=0) | Hurt(unit=unit, left=0) if unit.side == "player":
                blow = event
            case Downed(unit) if unit.side == "player":
                fall = blow
    return fall


class Report(SiegeScreen):
    def verdict(self) -> Line:
        siege = self._siege
        text = message(
            f"siege.end.{siege.outcome}",
            name=self._ui.profile.name,
            land=LANDS.noun(siege.land.id),
            wave=siege.waves.number,
            waves=siege.waves.total,
            maps=len(siege.campaign.lands),
        )
        return self._line(text, style="bold")

    def figures(self) -> list[tuple[str, str]]:
        tr, siege = self._tr, self._siege
        campaign, waves = siege.campaign, siege.waves
        maps = campaign.won + 1 if siege.outcome == "won" else campaign.won
        held = waves.number if waves.beaten else max(0, waves.number - 1)
        return [
            (tr("siege.end.maps"), f"{maps}/{len(campaign.lands)}"),
            (tr("siege.end.waves"), str(campaign.waves_held + held)),
        ]

    def roll_call(self) -> Lines:
        """Each survivor's level, kills on the last map, and weapon."""
        tr, arena, rows = self._tr, self._siege.arena, []
        for survivor in arena.party:
            weapon = gear.worn_in(self._catalog, survivor.gear, "weapon")
            rows.append(
                [
                    tr.format(arena.noun(survivor)),
                    tr("siege.end.level", level=survivor.level),
                    tr("siege.end.kills", kills=survivor.kills),
                    tr.format(GEAR.noun(weapon.id)) if weapon else "",
                ]
            )
        texts = zip(arena.party, columns(rows, left=4), strict=True)
        return [[self._glyph(survivor), Span(f" {text}")] for survivor, text in texts]
