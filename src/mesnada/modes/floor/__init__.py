"""The floor, where two heroes share a cell and monsters announce their blows."""
