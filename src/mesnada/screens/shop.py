"""The shop: heroes, items and upgrades."""

from collections.abc import Callable

from mesnada.catalog.lexicon import Phrase
from mesnada.core.message import Noun, word
from mesnada.modes.battle.specs import HEROES, ITEMS, UPGRADES
from mesnada.player import shop
from mesnada.screens import wares
from mesnada.screens.cards import hero_figures
from mesnada.screens.counter import Counter
from mesnada.screens.prompts import Choice, Prompt
from mesnada.screens.stage import CONTINUE, Stage, refusal_of
from mesnada.screens.text import line


class Shop(Counter):
    id = "shop"

    def __init__(self, stage: Stage, *, on_the_way: bool = False) -> None:
        super().__init__(stage)
        self._on_the_way = on_the_way

    def prompt(self) -> Prompt:
        stage, profile = self.stage, self.profile
        goods, upgrades = self._goods("buy "), self._upgrades("upgrade ")
        number = wares.first_free_number(stage)
        onward = stage.entry(number, CONTINUE, refusal=refusal_of(shop.check_ready, profile))
        ways = [onward, stage.back()] if self._on_the_way else [stage.back()]
        info = stage.entry(number + 1, "info", listed="in_lines")
        return Prompt(
            id=self.id,
            question=self.voice("shop.ask" if profile.funded else "shop.ask_unfunded"),
            title=self.voice.say(Noun("menu", self.id)),
            body=[line(holdings(stage), "dim")],
            choices=[*goods, *upgrades, *ways[:-1], info, ways[-1]],
            options=lambda: self._options(goods, upgrades, ways),
        )

    def verbs(self) -> dict[Noun, Callable[[Phrase], None]]:
        return {word("buy"): self._buy, word("upgrade"): self._upgrade, word("info"): self._info}

    def _options(
        self, goods: list[Choice], upgrades: list[Choice], ways: list[Choice]
    ) -> list[str]:
        affordable = [choice.noun.id for choice in upgrades if choice.noun and not choice.refusal]
        return [
            *(choice.answer for choice in goods if not choice.refusal),
            *(f"upgrade {hero.kind} {name}" for hero in self.profile.heroes for name in affordable),
            *(f"info {noun.id}" for noun in wares.nouns(self.stage, HEROES, ITEMS, UPGRADES)),
            *(choice.answer for choice in ways if not choice.refusal),
        ]

    def _goods(self, verb: str = "") -> list[Choice]:
        choices = []
        for noun in wares.nouns(self.stage, HEROES, ITEMS):
            spec = wares.spec_of(self.stage, noun)
            if noun.section == HEROES.name:
                figures = hero_figures(self.stage, spec)
            else:
                count = self.profile.items.count(noun.id)
                figures = self.voice("shop.you_have", count=count) * bool(count)
            refusal = refusal_of(shop.check_buy, self.profile, spec)
            note = self._priced(spec.price, figures)
            choices.append(
                wares.choice(self.stage, noun, answer=verb + noun.id, note=note, refusal=refusal)
            )
        return choices

    def _upgrades(self, verb: str = "") -> list[Choice]:
        return [
            wares.choice(
                self.stage,
                UPGRADES.noun(spec.id),
                answer=verb + spec.id,
                label=self.voice("shop.upgrade", upgrade=UPGRADES.noun(spec.id)),
                note=self._priced(spec.price, self.voice.say(spec.modifier.describe())),
                refusal=refusal_of(shop.check_upgrade, self.profile, spec),
            )
            for spec in self.stage.catalog[UPGRADES].values()
        ]

    def _priced(self, price: int, figures: str) -> str:
        return f"{self.voice('shop.gold', gold=f'{price:>3}')}  {figures}".rstrip()

    def _buy(self, phrase: Phrase) -> None:
        noun = self.fill(phrase, "ware", "buy", self._goods())
        phrase.finish()
        spec = wares.spec_of(self.stage, noun)
        shop.buy(self.profile, spec)
        told = "shop.hired" if noun.section == HEROES.name else "shop.bought"
        self._close_deal("buy", told, thing=noun, price=spec.price)

    def _upgrade(self, phrase: Phrase) -> None:
        stage = self.stage
        # The menu names the upgrade first, and a typed command names the hero first.
        bought = phrase.accept(wares.nouns(stage, UPGRADES))
        heroes = [wares.owned(stage, noun) for noun in wares.nouns(stage, HEROES)]
        if not phrase:  # What no hero could make right is refused before one is asked for.
            shop.check_owns_heroes(self.profile)
            if bought:
                shop.check_upgrade(self.profile, stage.catalog[UPGRADES][bought.id])
        hero = self.fill(phrase, "hero", "hero", heroes)
        bought = bought or self.fill(phrase, "upgrade", "upgrade", self._upgrades())
        phrase.finish()
        spec = stage.catalog[UPGRADES][bought.id]
        shop.upgrade(self.profile, hero.id, spec)
        change = spec.modifier.describe()
        self._close_deal("upgrade", "shop.upgraded", hero=hero, change=change, price=spec.price)

    def _info(self, phrase: Phrase) -> None:
        everything = wares.nouns(self.stage, HEROES, ITEMS, UPGRADES)
        self.describe(phrase, [wares.choice(self.stage, noun) for noun in everything])

    def _close_deal(self, kind: str, message_id: str, **values: object) -> None:
        self.stage.session.save()
        self.stage.say(kind, message_id, gold=self.profile.gold, **values)


def holdings(stage: Stage) -> str:
    heroes, items = stage.profile.heroes, stage.profile.items
    counts = {"heroes": f"{len(heroes)}/{heroes.size}", "items": f"{len(items)}/{items.size}"}
    return stage.voice("shop.holdings", **counts)
