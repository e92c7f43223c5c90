"""The screens of the dogfight."""
