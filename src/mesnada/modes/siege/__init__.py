"""The siege: four survivors gather, craft and build, and hold out against waves of zombies."""
