"""Helpers that set up and play a flight in one line."""

from mesnada.play.match import Match
from mesnada.play.scenarios import setup_from


def scenario(*craft, **more):
    """A set-up. Each craft is written `KIND CELL [HP]`."""
    units = [dict(zip(("kind", "at", "hp"), each.split(), strict=False)) for each in craft]
    for unit in units:
        if "hp" in unit:
            unit["hp"] = int(unit["hp"])
    return {"mode": "flight", **({"units": units} if units else {}), **more}


def start_flight(catalog, *craft, seed=1, **more):
    return Match.start(catalog, seed, setup_from(scenario(*craft, **more))).game


def fly(flight, *commands):
    """The events of the commands, played in order."""
    return [event for command in commands for event in flight.apply(flight.parse(command))]


def kinds(events):
    return [event.kind for event in events]
