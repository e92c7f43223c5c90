"""A realm as a save file holds it."""

from typing import Annotated

import msgspec

from mesnada.catalog.fields import Count
from mesnada.engine.game import Snapshot
from mesnada.modes.realm.pieces import Active, Bounty, Building, Fighter, Site


class RealmSnapshot(Snapshot, frozen=True, kw_only=True):
    pace: str | None
    triggers: bool
    board: tuple[str, ...]
    seen: Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{1,3000}$")]
    """The region in hexadecimal, as JSON has no numbers so long."""
    gold: Count
    razed: Count
    last_id: Count
    last_event: Count | None
    castle: Building
    buildings: tuple[Building, ...]
    fighters: tuple[Fighter, ...]
    sites: tuple[Site, ...]
    bounties: tuple[Bounty, ...]
    events: tuple[Active, ...]
