"""Running the solver for the box: off the loop, with its strategy tables cached on disk."""
