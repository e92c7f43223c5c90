"""The dogfight: one plane, three hearts, and a sky that never stops getting faster."""
