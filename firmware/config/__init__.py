"""The files that people type: the configuration, and the house rules beside it."""
