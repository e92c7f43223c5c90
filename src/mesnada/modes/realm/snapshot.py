"""The saved form of a realm."""

from typing import Annotated

import msgspec

from mesnada.catalog.fields import Count
from mesnada.engine.game import Snapshot
from mesnada.modes.realm.chronicle import Chronicle
from mesnada.modes.realm.pieces import ActiveEvent, Bounty, Building, Fighter, Reason, Site, Threat


class RealmSnapshot(Snapshot, frozen=True, kw_only=True):
    pace: str | None
    triggers: bool
    board: tuple[str, ...]
    seen: Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{1,3000}$")]
    """The explored region in hexadecimal, since it is too long for a JSON number."""
    gold: Count
    razed: Count
    last_id: Count
    last_event: Count | None
    castle: Building
    buildings: tuple[Building, ...]
    fighters: tuple[Fighter, ...]
    sites: tuple[Site, ...]
    bounties: tuple[Bounty, ...]
    events: tuple[ActiveEvent, ...]
    threats: tuple[Threat, ...] = ()
    muster_turn: Count | None = None
    last_turn: Count | None = None
    chronicle: Chronicle = msgspec.field(default_factory=Chronicle)
    stops_off: tuple[Reason, ...] = ()
    noticed: dict[str, Count] = msgspec.field(default_factory=dict)
