"""A scene that is played without a perk and with it, and what is measured of each."""

import pytest

from tests.modes.floor.drawing import draw

FRAIL = {"hp": 1}


def play(scene, **keys):
    picture, partner, lines = scene
    return draw(picture, partner, **keys).play(*lines.split(", "))


def picture(game):
    return game.picture


def lost(kind):
    return lambda game: game.lost(kind)


def status(kind):
    return lambda game: sorted(game.shown(kind)["statuses"])


def state(key):
    return lambda game: game.state[key]


def awake(kind):
    return lambda game: game.unit(kind).awake


def monsters(game):
    return len(game.world.monsters)


def case(perk, picture, partner, lines, measure, without, with_it, **keys):
    return pytest.param(perk, (picture, partner, lines), keys, measure, (without, with_it), id=perk)
