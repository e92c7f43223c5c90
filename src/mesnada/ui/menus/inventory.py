"""The inventory: what the player owns, and selling items."""

from collections.abc import Callable

from mesnada.catalog.lexicon import Phrase
from mesnada.core.errors import Refusal, refusal_of
from mesnada.core.message import Noun, word
from mesnada.modes.battle.specs import HEROES, ITEMS
from mesnada.player import shop
from mesnada.ui.base import BACK
from mesnada.ui.menus import shop_entries
from mesnada.ui.menus.item_menu import ItemMenu
from mesnada.ui.menus.shop import holdings
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.text import line


class Inventory(ItemMenu):
    id = "inventory"

    def prompt(self) -> Prompt:
        ui, profile = self.ui, self.profile
        things = self._things("info ")
        number = len(things) + 1
        empty = not (profile.heroes or profile.items)
        sell = ui.entry(number, "sell", refusal=None if profile.items else Refusal("no_items"))
        info = ui.entry(number + 1, "info", listed="in_lines")
        if empty:
            info.listed, info.refusal = "never", sell.refusal
        return Prompt(
            id=self.id,
            question=self.tr("inventory.ask_empty" if empty else "inventory.ask"),
            title=self.tr.format(Noun("menu", self.id)),
            body=[line(holdings(ui), "dim")],
            choices=[*things, sell, info, ui.back()],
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
            shop_entries.owned(self.ui, noun, answer=verb + noun.id)
            for noun in shop_entries.nouns(self.ui, HEROES, ITEMS)
        ]

    def _for_sale(self) -> list[Choice]:
        ui, profile = self.ui, self.profile
        items = [
            shop_entries.owned(
                ui,
                ITEMS.noun(item.id),
                note=self.tr(
                    "inventory.fetches",
                    count=profile.items.count(item.id),
                    gold=shop.resale_price(profile, item),
                ),
                refusal=refusal_of(shop.check_sell, profile, item, ui.session.items_in_play),
            )
            for item in ui.catalog[ITEMS].values()
        ]
        heroes = [
            shop_entries.choice(ui, noun, listed="never", refusal=Refusal("heroes_not_sold"))
            for noun in shop_entries.nouns(ui, HEROES)
        ]
        return [*items, *heroes]

    def _sell(self, phrase: Phrase) -> None:
        noun = self.fill(phrase, "item", "sell", self._for_sale())
        phrase.finish()
        item = self.ui.catalog[ITEMS][noun.id]
        shop.sell(self.profile, item, self.ui.session.items_in_play)
        self.ui.session.save()
        price = shop.resale_price(self.profile, item)
        self.ui.notify("sell", "inventory.sold", item=noun, price=price, gold=self.profile.gold)
