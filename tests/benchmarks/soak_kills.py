"""Soak trials that kill a process while it plays and saves."""

import os
import random
import signal
import time
from collections import Counter
from contextlib import closing
from itertools import count, repeat

import msgspec

from mesnada.catalog.content import Catalog
from mesnada.engine.commands import Abandon, Wait
from mesnada.play.match import Match
from mesnada.play.scenarios import setup_from
from mesnada.replays.reading import read_replays
from mesnada.saves import command_log
from mesnada.session import Session

ENDLESS = setup_from(
    {
        "mode": "battle",
        "units": [
            {"kind": "knight", "at": "D4", "hp": 1_000_000},
            *({"kind": "ogre", "at": at, "damage": 1} for at in ("D5", "C4", "E4")),
        ],
    }
)
"""Dice are rolled every turn, and nobody ever falls."""
RUN = setup_from({"mode": "expedition"})
_COMMANDS_A_KILL = 12


def opened(catalog, home, setup=ENDLESS, seed=1):
    """Ana's session, with the game begun or resumed."""
    session = Session(catalog, home=home)
    if not session.sign_in("Ana"):
        session.begin(Match.start(catalog, seed, setup))
    return session


def writes(folder, times=200):
    """Kill a process that is saving turn after turn, until `times` kills have cut a write."""
    catalog, delays = Catalog(), random.Random(1)
    unbroken = Match.start(catalog, 1, ENDLESS)
    opened(catalog, folder).close()
    killed = cut = faults = 0
    while cut < times:
        delay = delays.uniform(0, 0.004)
        shown = unbroken.game.turn + _play_until_killed(catalog, folder, repeat(Wait()), delay, 2)
        killed += 1
        cut += any(folder.glob("profiles/*.tmp"))  # It only exists while a save is under way.
        with closing(opened(catalog, folder)) as session:
            game = session.match.game
            while unbroken.game.turn < game.turn:
                unbroken.apply(Wait())
            same = _whole_state(session.match) == _whole_state(unbroken)
            faults += bool(session.warnings or not same or game.turn not in (shown, shown + 1))
    steps = _verified_steps(catalog, folder)
    print(f"writes: {killed} kills, {cut} in mid-write; {faults} loaded a wrong or damaged turn")
    print(f"writes: {steps} commands verified in the journal")
    return steps == unbroken.game.turn and not faults


def kills(folder, times=200):
    """Kill the planner's expeditions, one after another, every few commands."""
    catalog, dice, places, faults = Catalog(), random.Random(1), Counter(), 0
    for seed in count(1):
        if not (left := times - places.total()):
            break
        commands, states = _planned_run(catalog, seed, left * _COMMANDS_A_KILL)
        home, done = folder / str(seed), 0
        opened(catalog, home, RUN, seed).close()
        while done < len(commands) and places.total() < times:
            coming = commands[done : done + 2 * _COMMANDS_A_KILL]
            delay, lead = dice.uniform(0, 0.003), dice.randint(1, _COMMANDS_A_KILL)
            log = dice.choice((2, command_log.MOST_COMMANDS))
            done += _play_until_killed(catalog, home, coming, delay, log, lead)
            with closing(opened(catalog, home)) as session:
                state = _whole_state(session.match)
                done += states[done + 1 : done + 2] == [state]  # Saved, but not yet shown.
                faults += bool(session.warnings or state != states[done])
                places[session.match.game.inner_mode or "road"] += 1
        faults += _verified_steps(catalog, home) != done + 1
    where = ", ".join(f"{number} {place}" for place, number in places.most_common())
    print(f"kills: {times} in {seed - 1} runs ({where}); {faults} lost a turn or a journal")
    return not faults and places["floor"] > 0


def _planned_run(catalog, seed, most):
    """The commands of a run that is not killed, short of its end, and each state on the way."""
    match = Match.start(catalog, seed, RUN)
    commands, states = [], [_whole_state(match)]
    for command in match.autoplay(most):
        match.apply(command)
        if match.game.outcome:
            break
        commands.append(command)
        states.append(_whole_state(match))
    return commands, states


def _whole_state(match):
    return msgspec.json.encode(match.game.snapshot(), order="sorted")


def _verified_steps(catalog, home):
    """Abandon the game, and count the commands in its journal. 0 if it does not verify."""
    with closing(opened(catalog, home)) as session:
        session.apply(Abandon())
    (replay,) = read_replays(session.save_manager.files.journal)
    return 0 if replay.verify(catalog) else len(replay.steps)


def _play_until_killed(catalog, home, commands, delay, log_length, lead=1):
    """Kill a player `delay` seconds after `lead` commands. Returns how many they were shown.

    With a short command log, many kills cut a save, and many the log.
    """
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            session = opened(catalog, home)
            command_log.MOST_COMMANDS = log_length
            for command in commands:
                session.apply(command)
                os.write(writing, b".")
            os.close(writing)
            signal.pause()
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as shown:
        first = shown.read(lead)
        time.sleep(delay)
        os.kill(child, signal.SIGKILL)
        _, status = os.waitpid(child, 0)
        assert os.WIFSIGNALED(status), "the player crashed before it was killed"
        return len(first + shown.read())
