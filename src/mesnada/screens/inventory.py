"""The inventory: what the player owns, and selling items."""

from collections.abc import Callable

from mesnada.catalog.lexicon import Phrase
from mesnada.core.errors import Refusal
from mesnada.core.message import Noun, word
from mesnada.modes.battle.specs import HEROES, ITEMS
from mesnada.player import shop
from mesnada.screens import wares
from mesnada.screens.counter import Counter
from mesnada.screens.prompts import Choice, Prompt
from mesnada.screens.shop import holdings
from mesnada.screens.stage import BACK, refusal_of
from mesnada.screens.text import line


class Inventory(Counter):
    id = "inventory"

    def prompt(self) -> Prompt:
        stage, profile = self.stage, self.profile
        things = self._things("info ")
        number = len(things) + 1
        empty = not (profile.heroes or profile.items)
        sell = stage.entry(number, "sell", refusal=None if profile.items else Refusal("no_items"))
        info = stage.entry(number + 1, "info", listed="in_lines")
        if empty:
            info.listed, info.refusal = "never", sell.refusal
        return Prompt(
            id=self.id,
            question=self.voice("inventory.ask_empty" if empty else "inventory.ask"),
            title=self.voice.say(Noun("menu", self.id)),
            body=[line(holdings(stage), "dim")],
            choices=[*things, sell, info, stage.back()],
            options=lambda: [
                *(choice.answer for choice in things if not choice.refusal),
                *(f"sell {choice.answer}" for choice in self._for_sale() if not choice.refusal),
                BACK,
            ],
        )

    def verbs(self) -> dict[Noun, Callable[[Phrase], None]]:
        return {
            word("info"): lambda phrase: self.describe(phrase, self._things()),
            word("sell"): self._sell,
        }

    def _things(self, verb: str = "") -> list[Choice]:
        return [
            wares.owned(self.stage, noun, answer=verb + noun.id)
            for noun in wares.nouns(self.stage, HEROES, ITEMS)
        ]

    def _for_sale(self) -> list[Choice]:
        stage, profile = self.stage, self.profile
        items = [
            wares.owned(
                stage,
                ITEMS.noun(item.id),
                note=self.voice(
                    "inventory.fetches",
                    count=profile.items.count(item.id),
                    gold=shop.resale_price(profile, item),
                ),
                refusal=refusal_of(shop.check_sell, profile, item, stage.session.lent_items),
            )
            for item in stage.catalog[ITEMS].values()
        ]
        heroes = [
            wares.choice(stage, noun, listed="never", refusal=Refusal("heroes_not_sold"))
            for noun in wares.nouns(stage, HEROES)
        ]
        return [*items, *heroes]

    def _sell(self, phrase: Phrase) -> None:
        noun = self.fill(phrase, "item", "sell", self._for_sale())
        phrase.finish()
        item = self.stage.catalog[ITEMS][noun.id]
        shop.sell(self.profile, item, self.stage.session.lent_items)
        self.stage.session.save()
        price = shop.resale_price(self.profile, item)
        self.stage.say("sell", "inventory.sold", item=noun, price=price, gold=self.profile.gold)
