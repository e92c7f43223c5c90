"""Answers to threats: what each costs, whether it can be given, and giving it."""

from collections.abc import Iterator

from mesnada.core.errors import Refusal
from mesnada.core.message import Noun
from mesnada.modes.realm import earnings, random_events
from mesnada.modes.realm.effects.base import apply_effects
from mesnada.modes.realm.effects.threats import ThreatEffect
from mesnada.modes.realm.effects.units import HealOrHarm
from mesnada.modes.realm.events import Answered
from mesnada.modes.realm.pieces import Threat
from mesnada.modes.realm.random_events import ANSWERS, EVENTS, AnswerSpec
from mesnada.modes.realm.specs import BUILDINGS
from mesnada.modes.realm.state import Kingdom


def unanswered(kingdom: Kingdom) -> list[Threat]:
    """The threats that can still be answered, the latest first."""
    return [threat for threat in reversed(kingdom.threats.values()) if not threat.answer]


def on_offer(kingdom: Kingdom) -> Iterator[tuple[Threat, AnswerSpec]]:
    """Each answer that an open threat takes, with the latest threat that takes it."""
    for threat in unanswered(kingdom):
        for answer in random_events.answers_to(kingdom.catalog, threat.id):
            if _threat_for(kingdom, answer) is threat:
                yield threat, answer


def price(kingdom: Kingdom, answer: AnswerSpec) -> int:
    """Its price in gold, which grows with the adventurers as the threat does."""
    return earnings.current_price(kingdom, kingdom.scale(answer.price))


def check(kingdom: Kingdom, answer: AnswerSpec) -> int:
    """The price of an answer. Raises `Refusal` if it cannot be given or would do no good."""
    noun, cause = ANSWERS.noun(answer.id), EVENTS.noun(_threat_for(kingdom, answer).id)
    if answer.needs and not kingdom.built(answer.needs):
        raise Refusal("no_shop", goods=noun, shop=BUILDINGS.noun(answer.needs))
    if not _is_useful(kingdom, answer, cause):
        raise Refusal("useless_answer", answer=noun)
    harms = (deed for deed in answer.deeds if isinstance(deed, HealOrHarm))
    if any(deed.destroys(kingdom.castle) for deed in harms):
        raise Refusal("fatal_answer", answer=noun)
    return price(kingdom, answer)


def give(kingdom: Kingdom, answer: AnswerSpec, paid: int) -> None:
    threat = _threat_for(kingdom, answer)
    event = kingdom.catalog[EVENTS][threat.id]
    threat.answer, threat.turns = answer.id, answer.turns
    kingdom.emit(Answered(EVENTS.noun(event.id), ANSWERS.noun(answer.id), paid))
    if answer.ends and event.id in kingdom.active:
        random_events.end_event(kingdom, event)
    random_events.apply_active_events(kingdom)
    apply_effects(kingdom, answer.deeds, EVENTS.noun(event.id))


def _is_useful(kingdom: Kingdom, answer: AnswerSpec, cause: Noun) -> bool:
    """Whether every deed can be done. Ending an event is enough, if no deed is the price."""
    paid_otherwise = answer.price or answer.auras or answer.laws
    if answer.ends and paid_otherwise and cause.id in kingdom.active:
        return True
    aimed = (deed for deed in answer.deeds if isinstance(deed, ThreatEffect))
    return all(deed.possible(kingdom) for deed in answer.deeds) and all(
        deed.has_target(kingdom, cause) for deed in aimed
    )


def _threat_for(kingdom: Kingdom, answer: AnswerSpec) -> Threat:
    for threat in unanswered(kingdom):
        if threat.id in answer.to:
            return threat
    raise Refusal("nothing_to_answer", answer=ANSWERS.noun(answer.id))
