"""The screens of a run. Within a stop, they hand over to that mode's own."""
