"""What the realm's screens offer when time stops, and its chronicle."""

import pytest
import tomli_w

from mesnada.core.message import Noun
from mesnada.modes.realm.chronicle import Chronicle, Sample
from mesnada.modes.realm.commands import REASONS, Advance, Stops, Wait
from mesnada.modes.realm.events import Decision
from mesnada.ui.realm.chronicle import plot
from mesnada.ui.text import plain
from tests.modes.realm.kit import FIELD, unit
from tests.support.game_screen import table_for
from tests.support.program import mesnada, screen


def scenario(*units, **keys):
    return {
        "mode": "realm",
        "fortune": False,
        "dice": "hit",
        "board": FIELD,
        "units": units,
        **keys,
    }


@pytest.fixture
def options(tmp_path):
    def write(setup):
        (tmp_path / "realm.toml").write_text(tomli_w.dumps(setup))
        return "--scenario", tmp_path / "realm.toml", "--seed", 7

    return write


def offered(table):
    return [plain(row) for row in table.presenter.prompt().guide]


def test_a_threat_is_announced_with_answers_that_a_digit_gives(options):
    given, keys = options(scenario(unit("mage", "P12"))), ":trigger earthquake<enter>"
    assert "1 Masons (162 gold). It ends" in screen(keys, *given, size="120x36")
    answered = screen(f"{keys}1", *given, size="120x36")
    assert "Earthquake: you answer with masons, for 162 gold." in answered
    assert "Work gangs" not in answered


def test_a_stop_offers_its_orders_until_each_is_given(catalog):
    pieces = unit("castle", "P11", hp=1960), unit("orc", "P12"), unit("temple", "C3", hp=60)
    table = table_for(catalog, scenario(*pieces))
    table.run(table.game.steps(Advance()))
    assert table.presenter.prompt().question == "The castle is badly damaged."
    assert offered(table)[1] == "2 Repair the temple at C3 (158 gold)"
    table.run([table.game.parse(table.presenter.prompt().keys[0].action)])
    assert offered(table) == ["1 Repair the temple at C3 (158 gold)"]


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_reason_has_its_own_words(catalog, language):
    table = table_for(catalog, scenario(), language=language)
    crypt, narrator = Noun("lairs", "crypt"), table.presenter.narrator
    told = {table.ui.tr.format(narrator.decision(Decision(each, crypt))) for each in REASONS}
    assert len(told) == len(REASONS)


def test_stops_are_listed_and_changed_in_either_language(options):
    played = mesnada(*options(scenario()), "--json", lines=["paradas oro no", "stops"])
    assert "gold" not in played.state["game"]["stops"]
    assert "gold      off  There is gold to spend" in played.of_type("event")[1]["text"]


def test_a_stop_is_switched_by_keys_and_kept_for_the_rematch(catalog, options):
    assert "Time will no longer stop for this: horde." in screen("o2", *options(scenario()))
    table = table_for(catalog, {"mode": "realm"})
    table.run([Stops("gold", on=False)])
    assert table.presenter.rematch(None).stops_off == ("gold",)


def test_a_lairs_row_and_the_build_menu_name_its_weakness(options):
    given = options(scenario(unit("mage", "P12"), unit("crypt", "P6")))
    assert "temples       3%" in screen("", *given)
    assert "0 of 3 built, against the crypt" in screen("b", *given)


def test_the_reward_that_sends_everyone_comes_first_with_its_sum(options):
    given = options(scenario(unit("mage", "P12"), unit("crypt", "P6")))
    assert "> 1 500 gold: 1 would go" in screen("f2<enter>", *given)


def test_the_map_follows_a_scout_and_not_a_flag_in_the_fog(catalog):
    table = table_for(catalog, scenario(unit("ranger", "P12")))
    table.run([table.game.parse("bounty explore A21 300")])
    table.presenter.interpret("advance", None)
    table.run([Wait(), Wait()])
    assert table.view().board.focus == table.game.kingdom.adventurers[0].at


def test_the_hordes_deadline_is_shown_and_named_as_the_cause(catalog):
    table = table_for(catalog, scenario(unit("crypt", "A1"), turn=949))
    table.run([Wait()])
    assert "Horde! 1 turn left" in [plain(row) for row in table.view().panels[1].lines]
    table.run([Wait()])
    assert list(map(plain, table.presenter.end_cause())) == ["The horde overruns the realm."]


def test_a_game_ends_on_its_chronicle(options):
    pieces = (
        unit("mage", "C3"),
        unit("goblin", "C4", hp=1),
        unit("castle", "P11", hp=1),
        unit("orc", "P15"),
    )
    lines = ["trigger inflation", "answer fixed_prices", "wait 9"]
    events = mesnada(*options(scenario(*pieces)), "--json", lines=lines).of_type("event")
    text = events[-1]["text"]
    assert events[-1]["kind"] == "chronicle"
    assert "mage: 1 kill, and still serves." in text
    assert "1  Inflation\n      1    Your answer: fixed prices" in text
    assert "Gold: at most 1505, on turn 4" in text


def test_a_plot_is_scaled_to_its_greatest_value_and_hides_no_small_one():
    assert plot([0, 1, 40, 50, 80], " .:") == ["    :", "   .:", "  :::", " .:::"]


def test_a_long_reigns_samples_are_thinned_and_still_span_it():
    chronicle = Chronicle()
    for turn in range(1, 5001):
        chronicle.measure(Sample(turn, 0, 0))
    assert len(chronicle.samples) <= 128
    assert (chronicle.samples[0].turn, chronicle.samples[-1].turn) == (1, 4961)
