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
from mesnada.ui.menus.shop import slots_used
from mesnada.ui.prompts import Choice, Prompt
from mesnada.ui.text import line


class Inventory(ItemMenu):
    id = "inventory"

    def prompt(self) -> Prompt:
        ui, profile = self.ui, self.profile
        owned = self._owned_choices("info ")
        number = len(owned) + 1
        empty = not (profile.heroes or profile.items)
        sell = ui.entry(number, "sell", refusal=None if profile.items else Refusal("no_items"))
        info = ui.entry(number + 1, "info", listed="in_lines")
        if empty:
            info.listed, info.refusal = "never", sell.refusal
        return Prompt(
            id=self.id,
            question=self.tr("inventory.ask_empty" if empty else "inventory.ask"),
            title=self.ui.title(self.id),
            body=[line(slots_used(ui), "dim")],
            choices=[*owned, sell, info, ui.back()],
            options=lambda: [
                *(choice.answer for choice in owned if not choice.refusal),
                *(f"sell {choice.answer}" for choice in self._sale_choices() if not choice.refusal),
                BACK,
            ],
        )

    def verbs(self) -> dict[Noun, Callable[[Phrase], None]]:
        return {
            word("info"): lambda phrase: self.describe(phrase, self._owned_choices()),
            word("sell"): self._sell,
        }

    def _owned_choices(self, verb: str = "") -> list[Choice]:
        return [
            shop_entries.owned_choice(self.ui, noun, answer=verb + noun.id)
            for noun in shop_entries.nouns(self.ui, HEROES, ITEMS)
        ]

    def _sale_choices(self) -> list[Choice]:
        ui, profile = self.ui, self.profile
        items = []
        for item in ui.catalog[ITEMS].values():
            count, gold = profile.items.count(item.id), shop.resale_price(profile, item)
            note = self.tr("inventory.fetches", count=count, gold=gold)
            refusal = refusal_of(shop.check_sell, profile, item, ui.session.items_in_play)
            items.append(
                shop_entries.owned_choice(ui, ITEMS.noun(item.id), note=note, refusal=refusal)
            )
        heroes = [
            shop_entries.choice(ui, noun, listed="never", refusal=Refusal("heroes_not_sold"))
            for noun in shop_entries.nouns(ui, HEROES)
        ]
        return [*items, *heroes]

    def _sell(self, phrase: Phrase) -> None:
        noun = self.argument(phrase, "item", "sell", self._sale_choices())
        phrase.finish()
        item = self.ui.catalog[ITEMS][noun.id]
        shop.sell(self.profile, item, self.ui.session.items_in_play)
        self.ui.session.save()
        price = shop.resale_price(self.profile, item)
        self.ui.notify("sell", "inventory.sold", item=noun, price=price, gold=self.profile.gold)
