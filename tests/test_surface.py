"""Scripts and programs keep working: no name that was ever pinned goes away."""

from tests.tools.pin_release import pinned, surface


def test_every_pinned_name_is_still_there_and_every_new_one_is_pinned():
    today = surface()
    assert sorted(pinned() - today) == [], "a release promised to keep these"
    assert sorted(today - pinned()) == [], "run python -m tests.tools.pin_release"
