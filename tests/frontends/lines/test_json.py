"""JSON lines, and the promise that a seed and some lines fix the output."""

import json
import os
import subprocess
import threading
from contextlib import contextmanager

from tests.support.menus import TO_BATTLE, TO_MAP, answers, run, scenario_file
from tests.support.program import COMMAND, mesnada
from tests.support.terminal import PATIENCE

MATCH = f"{TO_MAP}; marsh; hard; G5; hint; look A1; atack; auto 25"


def test_the_objects_have_their_documented_shape():
    result = run(f"{TO_BATTLE}; oops; wait")
    shapes = {
        "prompt": {"id", "text", "options", "state"},
        "event": {"kind", "text"},
        "error": {"code", "text"},
        "end": {"state"},
    }
    assert all(shapes[each["type"]] <= each.keys() for each in result.objects)
    assert {each["type"] for each in result.objects} == shapes.keys()
    assert result.of_type("end") == result.objects[-1:]


def test_the_state_has_its_documented_shape(tmp_path):
    path = scenario_file(tmp_path, "K&~^o", reserve="A", items=["elixir"], gold=75)
    state = run("attack", "--scenario", path, "--name", "Ana").state
    assert state["profile"] == {
        "name": "Ana",
        "gold": 75,
        "items": ["elixir"],
        "heroes": [
            {"kind": "knight", "max_hp": 300, "damage": 45, "move": 1},
            {"kind": "archer", "max_hp": 150, "damage": 100, "move": 3},
        ],
    }
    whole = {"hp": 300, "max_hp": 300, "statuses": {}}
    assert state["game"] == {
        "mode": "battle",
        "seed": 7,
        "turn": 2,
        "outcome": None,
        "board": [".&~^."],
        "trees": {"B1": 30},
        "units": [
            {"kind": "knight", "side": "player", "at": "A1", "damage": 45, **whole},
            {"kind": "ogre", "side": "enemy", "at": "D1", "damage": 50, **whole},
        ],
        "reserve": {"kind": "archer", "hp": 150, "max_hp": 150},
        "items": ["elixir"],
    }


def test_a_failed_check_still_ends_with_end():
    result = mesnada("--json", lines=["Ana", "expect profile.gold == 1"])
    assert (result.status, result.objects[-1]["type"]) == (1, "end")


@contextmanager
def client(*options):
    """The program on two pipes. If it leaves us waiting, it is killed and the test fails."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*COMMAND, "--json", *map(str, options)], **pipes) as process:
        watchdog = threading.Timer(PATIENCE, process.kill)
        watchdog.start()

        def exchange(answer=None):
            if answer:
                print(answer, file=process.stdin, flush=True)
            told = (json.loads(line) for line in process.stdout)
            return next(each for each in told if each["type"] in ("prompt", "end"))

        try:
            yield process, exchange
        finally:
            watchdog.cancel()
            process.kill()


def test_a_program_gets_each_prompt_before_it_answers_and_may_keep_its_pipe_open():
    with client() as (process, exchange):
        asked = [exchange(answer)["id"] for answer in (None, "Ana", "oops", "shop", "0")]
        assert asked == ["name", "main", "main", "shop", "main"]
        assert (exchange("exit")["type"], process.wait()) == ("end", 0)


def test_a_scenarios_end_comes_at_once_and_expect_lines_may_follow_it(tmp_path):
    with client("--scenario", scenario_file(tmp_path, "Ko", hp={"o": 1})) as (process, exchange):
        exchange()
        assert exchange("attack")["state"]["game"]["outcome"] == "won"
        process.communicate("expect game.outcome == lost\n")
        assert process.returncode == 1


def test_the_bytes_depend_on_neither_the_hash_seed_the_window_nor_the_locale():
    settings = [
        {"PYTHONHASHSEED": "1", "COLUMNS": "40", "LANGUAGE": "es"},
        {"PYTHONHASHSEED": "2", "COLUMNS": "200", "LANGUAGE": "en"},
    ]
    lines = "\n".join(answers(MATCH)).encode()
    outputs = {
        subprocess.check_output([*COMMAND, "--seed", "7"], input=lines, env=os.environ | setting)
        for setting in settings
    }
    assert outputs == {mesnada("--seed", 7, lines=lines).out.replace("\n", os.linesep).encode()}


def test_the_game_is_the_same_in_either_language():
    def without_words(result):
        wording = ("text", "question")
        return [{k: v for k, v in each.items() if k not in wording} for each in result.objects]

    english, spanish = (run(MATCH, "--lang", language) for language in ("en", "es"))
    assert without_words(english) == without_words(spanish)
    for one, other in zip(english.objects[:-1], spanish.objects, strict=False):
        assert one["text"] != other["text"]
