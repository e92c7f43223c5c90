"""The API's exceptions, whose texts are already in words."""

from collections.abc import Iterator
from contextlib import contextmanager

from mesnada.catalog.content import Catalog
from mesnada.catalog.translator import Translator
from mesnada.core.errors import Invalid, MesnadaError


class Refused(Exception):
    """A command that was not carried out, and changed nothing."""

    def __init__(self, code: str, text: str) -> None:
        super().__init__(text)
        self.code = code


class BadSetup(ValueError):
    """A scenario, a set-up or a pack that cannot be used. Its text names the cause."""


@contextmanager
def as_bad_setup() -> Iterator[None]:
    try:
        yield
    except MesnadaError as error:
        place = f"{error.key}: " if isinstance(error, Invalid) else ""
        raise BadSetup(place + Translator(Catalog()).format(error.reason)) from None
