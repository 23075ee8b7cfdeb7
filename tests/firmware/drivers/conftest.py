import os

import pytest
from gpiozero import Device as Gpiozero
from gpiozero.pins.mock import MockFactory, MockPWMPin

from tests.rig.device import Device, MockPins


@pytest.fixture(autouse=True)
def systemctl(tmp_path, monkeypatch):
    """A stand-in, so that no test can power this machine off. Gives the file in which it notes each call."""
    program, log = tmp_path / "bin" / "systemctl", tmp_path / "systemctl.log"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\necho "$@" >>"$SYSTEMCTL_LOG"\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(program.parent), prepend=os.pathsep)
    monkeypatch.setenv("SYSTEMCTL_LOG", str(log))
    return log


@pytest.fixture
def factory(monkeypatch):
    monkeypatch.setattr(Gpiozero, "pin_factory", MockFactory(pin_class=MockPWMPin))
    return Gpiozero.pin_factory


@pytest.fixture
def make_device(state, factory):
    return lambda *panel, **options: Device(state, MockPins(factory), *panel, **options)


@pytest.fixture
def device(make_device):
    return make_device()
