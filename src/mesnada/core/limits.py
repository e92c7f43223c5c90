"""Size limits on every kind of input. An error about one states the limit."""

KIB = 1024
MIB = 1024 * KIB

SMALLEST_BOARD = 8
LARGEST_BOARD = 100
NAME_LENGTH = 24
LINE_BYTES = 4 * KIB
TOML_BYTES = 1 * MIB
SAVE_BYTES = 32 * MIB
JSON_VALUES = 1_000_000
"""In a save, or in one line of a replay. Each takes far more memory than its text does."""
NESTING = 32
TURNS_AT_ONCE = 10_000
LARGEST_SEED = 2**63 - 1
LARGEST_FIGURE = 1_000_000
MAX_SPEED = 1000
"""Ten actions a round."""
MAX_GOLD = 10**18
NUMBER_DIGITS = 100
