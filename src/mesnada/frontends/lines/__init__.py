"""The front end for pipes, scripts, screen readers and programs."""
