"""The last release, beside which the benchmarks measure."""

import subprocess

from tests.rig.preload import ROOT

COMMIT = "5d65756"


def unpack_into(folder):
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    subprocess.run(["tar", "-xC", folder], input=archive, check=True)
