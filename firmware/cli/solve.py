"""`yacht solve`."""

import json
from argparse import Namespace

from tqdm import tqdm

from firmware.solving.answers import fetch_table
from firmware.storage.state_folder import strategies_folder, usual_folder
from yacht.rulebook import find_rules
from yacht.rules import Rules
from yacht.solver.table import StrategyTable


def table_for(rules: Rules, arguments: Namespace, force: bool = False) -> StrategyTable:
    """With a progress bar if it has to be built and someone is watching."""
    folder = strategies_folder(arguments.state or usual_folder())
    shape = "{desc} {percentage:3.0f}% |{bar}| {remaining} left"
    with tqdm(
        total=1.0, desc=f"Solving {rules.name}", bar_format=shape, disable=None, leave=False, delay=0.1
    ) as bar:

        def progress(fraction: float) -> None:
            bar.update(min(fraction, 1) - bar.n)

        return fetch_table(rules, folder, progress, force)


def main(arguments: Namespace) -> int:
    rules = find_rules(arguments.rules)
    expected = table_for(rules, arguments, arguments.force).expected
    if arguments.json:
        print(json.dumps({"rules": rules.id, "expected": expected}))
    else:
        print(f"{rules.name}: perfect play scores {expected:.3f} on average")
    return 0
