"""Which packs a save cannot be loaded without."""

from mesnada.catalog.content import Kind, Spec
from mesnada.modes.battle.specs import HEROES, ITEMS, RULES, UPGRADES
from mesnada.play.match import Match
from mesnada.player.profile import Profile


def packs_needed(profile: Profile, match: Match | None) -> tuple[str, ...]:
    """The packs that added something that the player owns, or that change the unfinished game.

    A pack that only changes prices, or only adds a language, can be dropped between games.
    """
    catalog = profile.catalog
    if not catalog.packs:
        return ()
    owned: dict[Kind[Spec], list[str]] = {
        HEROES: [hero.kind for hero in profile.heroes],
        ITEMS: list(profile.items),
        UPGRADES: [upgrade for hero in profile.heroes for upgrade in hero.upgrades],
    }
    needed = {
        catalog.layers(kind)[entry_id][0].pack for kind, ids in owned.items() for entry_id in ids
    }
    shipped, *overrides = catalog.layers(RULES)["rules"]
    for key, held in (("hero_slots", profile.heroes), ("item_slots", profile.items)):
        if len(held) > shipped.keys[key]:
            needed.update(entry.pack for entry in overrides if key in entry.keys)
    if match:
        needed.update(catalog.packs_changing(match.mode.kinds))
    return tuple(sorted(filter(None, needed)))
