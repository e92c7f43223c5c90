"""The realm through the command line, and at the keys."""

import json

import pytest

from mesnada.catalog.translator import Translator
from mesnada.core.dice import Stream
from mesnada.modes.realm.mode import MODE
from mesnada.modes.realm.random_events import EVENTS
from tests.support.program import mesnada
from tests.support.terminal import Terminal


@pytest.fixture
def play(tmp_path):
    def run(*lines, keys="", lang="en"):
        scenario = tmp_path / "realm.toml"
        scenario.write_text(f'mode = "realm"\n{keys}')
        return mesnada("--scenario", scenario, "--seed", 7, "--json", "--lang", lang, lines=lines)

    return run


def texts(result, kind):
    return [event["text"] for event in result.of_type("event") if event["kind"] == kind]


def test_an_event_is_announced_with_what_it_does_and_what_helps(play):
    played = play("wait 2", "trigger luna de sangre", "wait 3")
    (start,) = [event for event in played.of_type("event") if event["kind"] == "fortune"]
    assert (start["id"], start["turn"]) == ("blood_moon", 3)
    assert start["text"].startswith("Blood Moon, for 35 turns! Every enemy has +50% damage.")
    assert start["text"].endswith("repairs. Answers: mercenaries, rite and blood offering.")
    assert played.state["game"]["events"] == [{"id": "blood_moon", "turns": 32}]
    assert "Blood Moon: 32 turns left" in played.of_type("prompt")[-1]["text"]


def test_trigger_is_for_scenarios_only():
    played = mesnada("play", "realm", "--name", "Ana", "--json", lines=["stormy", "trigger clone"])
    assert played.prompts[:2] == ["realm.pace", "realm.action"]
    assert (played.errors, played.state["game"]["pace"]) == (["scenario_only"], "stormy")


def test_orders_can_be_given_by_numbers_alone(play):
    played = play("3", "6", "X13", "6", "3", "Y15", "150")
    assert played.prompts == [
        *("realm.action", "realm.building", "realm.cell"),
        *("realm.action", "realm.bounty", "realm.cell", "realm.reward", "realm.action"),
    ]
    game = played.state["game"]
    assert (game["buildings"][-1]["kind"], game["gold"]) == ("market", 1000)
    assert game["bounties"] == [{"kind": "defend", "at": "Y15", "gold": 150}]


@pytest.mark.parametrize("lang", ["en", "es"])
def test_every_option_of_every_step_is_accepted(play, lang):
    keys = 'units = [{ kind = "castle", at = "Y15", hp = 2900 }, { kind = "crypt", at = "Y9" }]'
    stream = Stream(1, "test")
    verbs = ("build", "repair", "buy", "bounty", "bounty kill", "withdraw", "trigger", "answer")
    for verb in (*verbs, "stops gold"):
        lines = ["trigger black_market", "trigger earthquake", "bounty explore A1 10", verb]
        while (played := play(*lines, keys=keys, lang=lang)).prompts[-1] != "realm.action":
            lines.append(stream.pick(played.of_type("prompt")[-1]["options"][:-1]))
        assert (played.errors, played.err) == ([], "")
        assert len(lines) > 4


@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_pages_tell_what_the_map_cannot(play, lang):
    played = play("trigger inflation", "wait 3", "roster", "eventos", "legend", lang=lang)
    names = [unit["name"] for unit in played.state["game"]["units"] if unit["name"]]
    assert all(name in texts(played, "roster")[0] for name in names)
    assert all(figure in texts(played, "events")[0] for figure in ("32", "150", "51"))
    assert "$" in texts(played, "legend")[0]


def test_the_fog_and_a_disguise_hide_what_they_should(play):
    keys = 'units = [{ kind = "spy", at = "Y12" }, { kind = "orc", at = "A1" }]'
    played = play("look Y12", "look A1", keys=keys)
    stranger, fog = texts(played, "look")
    assert "whom nobody seems to know" in stranger
    assert fog == "Nobody has explored A1."
    board = played.of_type("prompt")[0]["text"].partition("Kingdom:")[0].splitlines()[2:]
    assert not {"y", "o"} & set("".join(board))


def test_a_kill_bounty_starts_on_the_easiest_lair_and_shows_who_is_going(play):
    keys = 'buildings = [{ kind = "crypt", at = "Y10" }, { kind = "orc_fort", at = "S15" }]'
    played = play("bounty kill", "S15", "1200", "wait", keys=keys)
    assert played.of_type("prompt")[1]["options"][:2] == ["S15", "Y10"]
    assert "Kill at S15, 1200 gold: 3 going" in played.of_type("prompt")[-1]["text"]


def test_events_are_listed_with_their_ticks_and_weight():
    listed = json.loads(mesnada("content", "list", "events", "--json", "--lang", "es").out)
    figures = {event["name"]: (event["ticks"], event["weight"]) for event in listed}
    assert len(figures) == 51
    assert (figures["Nido de Dragón"], figures["Terremoto"]) == ((450, 1), (0, 1))


@pytest.mark.parametrize("lang", ["en", "es"])
def test_an_active_event_takes_one_line_beside_the_map(catalog, lang):
    tr, timed = Translator(catalog, lang), (e for e in catalog[EVENTS].values() if e.ticks)
    lines = [tr("realm.active_brief", event=EVENTS.noun(e.id), turns=e.turns) for e in timed]
    assert [line for line in lines if len(line) > 28] == []


def test_a_screen_reader_gets_the_map_in_words():
    lines = [
        "Ana",
        "options",
        "screen-reader",
        "back",
        "adventures",
        "realm",
        "steady",
        "build market W15",
    ]
    text = mesnada("--seed", 7, "--json", lines=lines).of_type("prompt")[-1]["text"]
    assert "Market at W15: 2 left." in text
    assert "AV" not in text


def test_simulate_knows_every_bot():
    assert set(MODE.bots) == {"random", "idle", "rusher", "warlord", "builder", "greedy", "planner"}
    summary = mesnada("simulate", "realm", "--games", 1, "--seed", 2, "--bot", "warlord", "--json")
    assert json.loads(summary.out)["stalled"] == 0


def test_at_the_keys_a_key_stops_time_and_events_met_are_kept(tmp_path):
    scenario = tmp_path / "realm.toml"
    scenario.write_text('mode = "realm"')
    with Terminal("--scenario", scenario, "--seed", 7) as terminal:
        terminal.see("1500 gold")
        terminal.press(":trigger sandstorm<enter>", then="Sandstorm, for 30 turns")
        terminal.child.send(" x")
        terminal.see("Your orders")
        assert int(terminal.see(r"Turn (\d+)")[1]) < 10
        terminal.press("e", then="You have met 1 of the 51")
