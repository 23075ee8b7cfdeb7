import re
import shutil
from pathlib import Path

import pytest

UNIT = (Path(__file__).parents[2] / "systemd/yacht.service").read_text()

# Without this option a misspelt key passes.
VERIFY = ("verify", "--recursive-errors=no")
# The threshold is in tenths.
SECURITY = ("security", "--offline=true", "--threshold=25")

PROGRAM = "/opt/yacht/current/bin/yacht"
# Ordered as in Trixie's cloud-init.
CLOUD_INIT = f"[Unit]\nDefaultDependencies=no\nBefore=sysinit.target\n[Service]\nExecStart={PROGRAM}\n"
PROBE = f"""[Unit]
DefaultDependencies=no
Requires=yacht.service {{0}}
After=yacht.service
Before={{0}}
[Service]
ExecStart={PROGRAM}
"""


def runnable(text):
    """verify wants the program to exist, and Yacht is not installed here."""
    return text.replace(PROGRAM, shutil.which("true"))


@pytest.fixture
def analyze(tool, tmp_path):
    def run(check, text):
        unit = tmp_path / "yacht.service"
        unit.write_text(runnable(text))
        return tool("systemd-analyze", *check, unit)

    return run


def test_the_unit_is_valid(analyze):
    checked = analyze(VERIFY, UNIT)
    assert checked.returncode == 0, checked.stdout


def test_a_misspelt_key_is_caught(analyze):
    checked = analyze(VERIFY, UNIT.replace("WatchdogSec=", "WatchdogSecs="))
    assert checked.returncode != 0 and "WatchdogSecs" in checked.stdout


def test_exposure_is_at_most_two_and_a_half(analyze):
    checked = analyze(SECURITY, UNIT)
    assert checked.returncode == 0, checked.stdout


def test_a_unit_with_less_hardening_is_caught(analyze):
    checked = analyze(SECURITY, re.sub(r"(?m)^(CapabilityBoundingSet|SystemCall\w+)=.*", "", UNIT))
    assert checked.returncode != 0 and "Overall exposure level" in checked.stdout


def waits_for(tool, folder, unit, other):
    """Whether the unit starts after `other`, by any way round: if so, the reverse order makes a cycle."""
    (folder / "yacht.service").write_text(runnable(unit))
    (folder / "cloud-init-network.service").write_text(runnable(CLOUD_INIT))
    (folder / "probe.service").write_text(runnable(PROBE.format(other)))
    checked = tool("systemd-analyze", "verify", folder / "probe.service")
    return "ordering cycle" in checked.stdout


def test_the_unit_does_not_wait_for_cloud_init_as_an_ordinary_one_would(tool, tmp_path):
    assert waits_for(tool, tmp_path, UNIT.replace("DefaultDependencies=no", ""), "cloud-init-network.service")
    assert not waits_for(tool, tmp_path, UNIT, "cloud-init-network.service")


@pytest.mark.parametrize(
    "other", ["local-fs.target", "systemd-tmpfiles-setup.service", "modprobe@spidev.service"]
)
def test_the_unit_waits_for_its_disks_folders_and_bus_driver(tool, tmp_path, other):
    assert waits_for(tool, tmp_path, UNIT, other)


def test_the_unit_is_stopped_at_shutdown():
    assert {"Conflicts=shutdown.target", "Before=shutdown.target"} <= set(UNIT.splitlines())
