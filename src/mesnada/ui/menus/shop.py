"""The shop menu: buying heroes, items and upgrades."""

from collections.abc import Callable

from mesnada.catalog.lexicon import Phrase
from mesnada.core.errors import refusal_of
from mesnada.core.message import Noun, word
from mesnada.modes.battle.specs import HEROES, ITEMS, UPGRADES
from mesnada.player import shop
from mesnada.ui.base import CONTINUE, Ui
from mesnada.ui.cards import hero_stats
from mesnada.ui.menus import shop_entries
from mesnada.ui.menus.item_menu import ItemMenu
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.text import line


class Shop(ItemMenu):
    id = "shop"

    def __init__(self, ui: Ui, *, on_the_way: bool = False) -> None:
        super().__init__(ui)
        self._before_battle = on_the_way

    def prompt(self) -> Prompt:
        ui, profile = self.ui, self.profile
        goods, upgrades = self._goods("buy "), self._upgrades("upgrade ")
        number = len(shop_entries.nouns(ui, HEROES, ITEMS, UPGRADES)) + 1
        proceed = ui.entry(number, CONTINUE, refusal=refusal_of(shop.check_ready, profile))
        exits = [proceed, ui.back()] if self._before_battle else [ui.back()]
        info = ui.entry(number + 1, "info", listed="in_lines")
        return Prompt(
            id=self.id,
            question=self.tr("shop.ask" if profile.funded else "shop.ask_unfunded"),
            title=self.ui.title(self.id),
            body=[line(slots_used(ui), "dim")],
            choices=[*goods, *upgrades, *exits[:-1], info, exits[-1]],
            options=lambda: self._options(goods, upgrades, exits),
        )

    def verbs(self) -> dict[Noun, Callable[[Phrase], None]]:
        return {word("buy"): self._buy, word("upgrade"): self._upgrade, word("info"): self._info}

    def _options(
        self, goods: list[Choice], upgrades: list[Choice], exits: list[Choice]
    ) -> list[str]:
        affordable = [choice.noun.id for choice in upgrades if choice.noun and not choice.refusal]
        return [
            *(choice.answer for choice in goods if not choice.refusal),
            *(f"upgrade {hero.kind} {name}" for hero in self.profile.heroes for name in affordable),
            *(f"info {noun.id}" for noun in shop_entries.nouns(self.ui, HEROES, ITEMS, UPGRADES)),
            *(choice.answer for choice in exits if not choice.refusal),
        ]

    def _goods(self, verb: str = "") -> list[Choice]:
        ui, choices = self.ui, []
        for noun in shop_entries.nouns(ui, HEROES, ITEMS):
            spec = shop_entries.spec_of(ui, noun)
            if noun.section == HEROES.name:
                info = hero_stats(ui, spec)
            else:
                count = self.profile.items.count(noun.id)
                info = self.tr("shop.you_have", count=count) if count else ""
            refusal = refusal_of(shop.check_buy, self.profile, spec)
            note = self._price_note(spec.price, info)
            answer = verb + noun.id
            choices.append(shop_entries.choice(ui, noun, answer=answer, note=note, refusal=refusal))
        return choices

    def _upgrades(self, verb: str = "") -> list[Choice]:
        return [
            shop_entries.choice(
                self.ui,
                UPGRADES.noun(spec.id),
                answer=verb + spec.id,
                label=self.tr("shop.upgrade", upgrade=UPGRADES.noun(spec.id)),
                note=self._price_note(spec.price, self.tr.format(spec.modifier.describe())),
                refusal=refusal_of(shop.check_upgrade, self.profile, spec),
            )
            for spec in self.ui.catalog[UPGRADES].values()
        ]

    def _price_note(self, price: int, info: str) -> str:
        return f"{self.tr('shop.gold', gold=f'{price:>3}')}  {info}".rstrip()

    def _buy(self, phrase: Phrase) -> None:
        noun = self.argument(phrase, "ware", "buy", self._goods())
        phrase.finish()
        spec = shop_entries.spec_of(self.ui, noun)
        shop.buy(self.profile, spec)
        key = "shop.hired" if noun.section == HEROES.name else "shop.bought"
        self._finish_deal("buy", key, thing=noun, price=spec.price)

    def _upgrade(self, phrase: Phrase) -> None:
        ui = self.ui
        # The menu names the upgrade first, and a typed command names the hero first.
        bought = phrase.accept(shop_entries.nouns(ui, UPGRADES))
        heroes = [shop_entries.owned_choice(ui, noun) for noun in shop_entries.nouns(ui, HEROES)]
        if not phrase:  # Refuse now if the upgrade would fail whichever hero is picked.
            shop.check_owns_heroes(self.profile)
            if bought:
                shop.check_upgrade(self.profile, ui.catalog[UPGRADES][bought.id])
        hero = self.argument(phrase, "hero", "hero", heroes)
        bought = bought or self.argument(phrase, "upgrade", "upgrade", self._upgrades())
        phrase.finish()
        spec = ui.catalog[UPGRADES][bought.id]
        shop.upgrade(self.profile, hero.id, spec)
        change = spec.modifier.describe()
        self._finish_deal("upgrade", "shop.upgraded", hero=hero, change=change, price=spec.price)

    def _info(self, phrase: Phrase) -> None:
        everything = shop_entries.nouns(self.ui, HEROES, ITEMS, UPGRADES)
        self.describe(phrase, [shop_entries.choice(self.ui, noun) for noun in everything])

    def _finish_deal(self, kind: str, key: str, **values: object) -> None:
        self.ui.session.save()
        self.ui.notify(kind, key, gold=self.profile.gold, **values)


def slots_used(ui: Ui) -> str:
    heroes, items = ui.profile.heroes, ui.profile.items
    counts = {"heroes": f"{len(heroes)}/{heroes.size}", "items": f"{len(items)}/{items.size}"}
    return ui.tr("shop.holdings", **counts)
