"""Shows what there is to win besides kills: the close-kill streak and the pickups."""

from mesnada.catalog.translator import Translator
from mesnada.modes.flight.pickups import PICKUPS, Pickup
from mesnada.modes.flight.state import Sky
from mesnada.ui.text import Line, Lines, Span, line
from mesnada.ui.views import figure


def status(tr: Translator, sky: Sky) -> Lines:
    """What the next close kill is worth, and how long each pickup and its effect have left."""
    rows: list[Line] = []
    if sky.level:
        times = 1 + min(sky.streak + 1, sky.rules.close_kills.longest_streak)
        rows.append(line(tr("flight.streak", times=times), "bold yellow" if sky.streak else ""))
    if turns := sky.spread_turns():
        rows.append(line(tr("flight.spread", turns=turns), "bold green"))
    for pickup in sky.pickups:
        text = f" {tr('flight.pickup_left', turns=sky.turns_left(pickup))}"
        rows.append([figure(sky.catalog[PICKUPS][pickup.kind]), Span(text)])
    return rows


def describe(tr: Translator, sky: Sky, pickup: Pickup) -> Line:
    spec, noun = sky.catalog[PICKUPS][pickup.kind], PICKUPS.noun(pickup.kind)
    name = tr("flight.look_pickup", pickup=noun, turns=sky.turns_left(pickup))
    return [figure(spec), Span(f" {name} ", "bold"), Span(tr.format(spec.prize.describe()))]
