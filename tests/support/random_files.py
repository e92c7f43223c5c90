"""The two promises about files, each as a trial of one seed.

What `content check` accepts, plays. A save that loads never crashes later.
"""

import re
from functools import cache
from random import Random

import msgspec
import tomli_w

from mesnada.catalog.content import Catalog
from mesnada.catalog.text_checks import undescribed
from mesnada.core.errors import Invalid
from mesnada.play.audit import all_kinds, audit
from mesnada.play.match import Match
from mesnada.play.modes import MODE_IDS, load_mode
from tests.support.random_changes import (
    other_value,
    places_in,
    plain,
    put,
    shipped,
    type_info,
    without_nulls,
)
from tests.support.random_games import play_at_random, random_match


def random_pack(random, share):
    """A pack's document, with one change to about `share` of the entries of every kind."""
    document = {}
    for kind in all_kinds().values():
        specs = list(shipped()[kind].values())
        for spec in random.sample(specs, max(1, round(len(specs) * share))):
            places, keys = _places_of(kind.name, spec.id), {}
            for place in random.sample(places, min(len(places), 1 + len(places) // 20)):
                key, value = place.path[0], other_value(random, place)
                entry = plain(spec) | keys
                if value is not None and put(entry, place.path, value):
                    keys[key] = entry[key]
            if keys:
                document.setdefault(kind.name, {})[spec.id] = without_nulls(keys)
    return document


@cache
def _places_of(kind_name, entry_id):
    kind = all_kinds()[kind_name]
    return list(places_in(shipped()[kind][entry_id], type_info(kind.spec)))


def accepted_part(document, folder):
    """The catalog with the pack, less the keys that the check faults, which it must name."""
    path = folder / "pack.toml"
    while True:
        path.write_text(tomli_w.dumps(document), encoding="utf-8")
        catalog = Catalog([folder])
        if not (faults := audit(catalog)):
            assert undescribed(catalog, all_kinds().values()) == []
            return catalog
        assert {fault.file for fault in faults} == {path}
        for kind, entry_id, key in {tuple(re.split(r"[.\[]", f.key)[:3]) for f in faults}:
            del document[kind][entry_id][key]


def try_a_pack(seed, folder, *, games=2, commands=20):
    """Returns the names of the kinds that the accepted pack changed."""
    random = Random(seed)
    document = random_pack(random, share=random.choice((0.2, 0.6)))
    catalog = accepted_part(document, folder)
    for mode in [*MODE_IDS, "expedition"] * games:
        play_at_random(random, random_match(random, catalog, mode), commands)
    return {kind for kind, entries in document.items() if any(entries.values())}


def try_saves(seed, mode, *, saves=10, commands=8):
    """Change one value of a game's save, time after time. Returns how many of them loaded."""
    random = Random(seed)
    match = _game_in_progress(random, mode)
    stored = {"state": match.game.snapshot(), "events": match.recent}
    places = list(places_in(stored["state"], type_info(load_mode(mode).snapshot_type), ("state",)))
    for index, event in enumerate(match.recent):
        places += places_in(event, type_info(type(event)), ("events", index))
    by_key = {}  # So that a hundred cells of one list count as much as one key.
    for place in places:
        by_key.setdefault(tuple(s for s in place.path if isinstance(s, str)), []).append(place)
    data, loaded = msgspec.json.encode(stored), 0
    for _ in range(saves):
        place, document = (
            random.choice(random.choice([*by_key.values()])),
            msgspec.json.decode(data),
        )
        value = None if random.random() < 0.1 else other_value(random, place)
        put(document, place.path, value)
        try:
            loaded += _resume(random, mode, document, commands)
        except BaseException as error:
            error.add_note(f"with {value!r:.80} for {place.value!r:.80} at {place.path}")
            raise
    return loaded


def _game_in_progress(random, mode):
    while True:
        match = random_match(random, shipped(), mode)
        for _ in range(random.choice((2, 6, 12, 25))):
            if not match.game.outcome:
                match.apply(next(match.game.steps(random.choice(match.game.options()))))
        if not match.game.outcome:
            return match


def _resume(random, mode, document, commands):
    try:
        match = Match.restore(shipped(), mode, document["state"], document["events"])
    except Invalid:
        return False
    if not match.game.outcome:
        play_at_random(random, match, commands)
    return True
