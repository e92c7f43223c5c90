"""Random packs, which push figures to their limits and combine every behaviour."""

from random import Random

from msgspec import inspect

from mesnada.core.errors import Invalid
from mesnada.modes.floor.mode import MODE
from tests.modes.floor.drawing import CATALOG, FOE, GROUND, ROLE

_CHANGES = {"terrains": 9, "foes": 50, "roles": 5, "supplies": 3, "feats": 2, "floor": 4}
_CHANGES |= {"relics": 12, "talents": 8, "conditions": 6}
_LOOKS = ("id", "glyph", "mark", "color", "picture", "background", "texture", "tint")
_LEFT_ALONE = (*_LOOKS, "default_heroes", "items")
_NAMES = {
    **dict.fromkeys(("foe", "into", "twin", "joins"), tuple(FOE)),
    **dict.fromkeys(("becomes", "frozen", "ground"), tuple(GROUND)),
    **dict.fromkeys(("hero", "heroes"), tuple(ROLE)),
    "item": ("elixir", "grenade"),
}


def faults_in(catalog):
    """The keys that `content check` faults among the floor's entries."""
    faults = []
    for kind in MODE.kinds:
        for spec in catalog[kind].values():
            try:
                spec.check(catalog)
            except Invalid as fault:
                faults.append(fault.under(f"{kind.name}.{spec.id}").key)
    return faults


def mutant(seed, load):
    """A catalog with random changes, less the entries that the check refuses."""
    random, document = Random(seed), {}
    for kind in (kind for kind in MODE.kinds if kind.name in _CHANGES):
        fields = [f for f in inspect.type_info(kind.spec).fields if f.name not in _LEFT_ALONE]
        for _ in range(_CHANGES[kind.name]):
            entry, field = random.choice(list(CATALOG[kind])), random.choice(fields)
            keys = document.setdefault(kind.name, {}).setdefault(entry, {})
            keys[field.name] = _value(random, field.type, field.name)
    while faults := faults_in(catalog := load(document)):
        for kind, entry, *_ in (key.split(".") for key in faults):
            if document.get(kind, {}).pop(entry, None) is None:  # Another entry has spoilt it.
                next(filter(None, document.values()), {"": ""}).popitem()
    return catalog


def _value(random, type_, name):
    match type_:
        case inspect.BoolType():
            return random.random() < 0.7
        case inspect.IntType(ge=low, le=high):
            return random.choice([low, high, random.randint(low, min(high, 9)), min(high, 60)])
        case inspect.StrType():
            return random.choice(_NAMES[name])
        case inspect.LiteralType(values=values):
            return random.choice(values)
        case inspect.UnionType(types=types):
            options = [each for each in types if not isinstance(each, inspect.NoneType)]
            return _value(random, random.choice(options), name)
        case inspect.VarTupleType(item_type=item, min_length=least):
            return [_value(random, item, name) for _ in range(random.randint(least or 0, 3))]
        case inspect.DictType(key_type=key, value_type=value):
            return {_value(random, key, name): _value(random, value, name)}
    table = {field.name: _value(random, field.type, field.name) for field in type_.fields}
    return table | ({type_.tag_field: type_.tag} if type_.tag else {})
