import gc
import os
import shutil
import tempfile
from pathlib import Path

import pytest

pytest.register_assert_rewrite("tests.rig")
gc.set_threshold(100_000)  # The tests make many small values but few cycles.


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One to spare, since the tests in real time mostly wait."""
    return os.cpu_count() + 1


def pytest_runtest_setup(item):
    from tests.rig.effort import trials

    if item.get_closest_marker("soak") and trials(usual=True, soak=False):
        pytest.skip("only in a soak")


@pytest.fixture(scope="session")
def tables(tmp_path_factory):
    """Solver tables, shared by all tests and workers of one run."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "tables"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(autouse=True)
def away_from_home(tmp_path, monkeypatch):
    """No test may touch the saved games, service or screen of whoever runs it, or speak their language."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    for name in ("NOTIFY_SOCKET", "RUNTIME_DIRECTORY", "GPIOZERO_PIN_FACTORY", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("YACHT_DEVICES", str(tmp_path / "dev"))
    monkeypatch.setattr("firmware.storage.state_folder.SERVICE_UNIT", tmp_path / "yacht.service")
    monkeypatch.setattr("firmware.storage.state_folder.MOUNTS", tmp_path / "mountinfo")
    monkeypatch.setattr("firmware.drivers.card_image.VERSION", tmp_path / "yacht-image")
    monkeypatch.setattr("firmware.config.boot.USUAL_CONFIG", tmp_path / "boot" / "yacht.toml")


@pytest.fixture(autouse=True)
def fair_share(monkeypatch):
    """At its own low priority the solver's process would starve beside the other workers."""
    monkeypatch.setattr("os.setpriority", lambda *_: None, raising=False)


@pytest.fixture
def state(tables):
    """A state folder, in memory where there is such a place: real syncs would be most of the run."""
    with tempfile.TemporaryDirectory(dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else None) as folder:
        Path(folder, "tables").symlink_to(tables)
        yield Path(folder)


@pytest.fixture
def box(state, caplog):
    """The box recovers from bugs and logs them, so any that a test did not plant fails it here."""
    from tests.rig.box import Box

    box = Box(state)
    yield box
    box.unplug()
    bugs = [record.exc_info[1] for record in caplog.get_records("call") if record.exc_info]
    assert [bug for bug in bugs if str(bug) != "planted"] == []


@pytest.fixture
def yacht(capsys):
    """Runs the command, and gives its exit status, output and errors."""
    from firmware.cli import main

    def run(*words):
        capsys.readouterr()
        return main([str(word) for word in words]), *capsys.readouterr()

    return run


@pytest.fixture
def need():
    def check(*programs):
        missing = [program for program in programs if not shutil.which(program)]
        if missing:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")

    return check
