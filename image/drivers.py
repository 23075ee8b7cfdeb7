"""The kernel's modules. Those that are named here, and those that they need, are all that the card has."""

import lzma
import re
from collections.abc import Iterable
from pathlib import Path

from image.shell import BuildError
from image.tools import Tools

# The initrd loads these. None of them touches a pin of the header.
AT_BOOT = (
    *("cpufreq-dt", "raspberrypi-cpufreq"),  # Without these the processor stays at its slowest.
    *("bcm2835-rng", "iproc-rng200"),  # These make the dice random.
    "leds-gpio",
    "i2c-dev",  # The sandbox can allow only those classes of device that exist when the service starts.
    "bcm2835_wdt",  # The watchdog's driver is also what powers the Pi off.
    *("fixed", "gpio-regulator", "bcm2835", "sdhci-iproc"),  # These run and power the card.
    *("crc32c_generic", "erofs", "ext4", "vfat", "nls_cp437", "nls_ascii"),
)
# Each takes its pins as it loads, so scripts/buses loads it only for a board that uses it.
BUSES = ("spi-bcm2835", "i2c-bcm2835", "pwm-bcm2835")
# scripts/usb loads these after the first frame.
USB_PORTS = ("evdev", "phy-generic", "dwc2", "reset-raspberrypi", "xhci-pci")
# Linux keeps these makers' keyboards and gamepads from its generic driver. "dr" is the usual arcade encoder.
MAKERS = (
    *("apple", "axff", "belkin", "betopff", "bigbenff", "cherry", "chicony", "corsair", "cougar", "cypress"),
    *("dr", "emsff", "ezkey", "gaff", "gembird", "gyration", "holtek-kbd", "holtekff", "ite", "keytouch"),
    *("kye", "lcpower", "lenovo", "logitech", "logitech-dj", "logitech-hidpp", "mf", "microsoft", "monterey"),
    *("nintendo", "ortek", "petalynx", "pl", "playstation", "primax", "retrode", "saitek", "samsung", "sjoy"),
    *("sony", "steelseries", "sunplus", "tmff", "topseed", "xinmo", "zpff"),
)
# scripts/plugged loads the one that suits each device.
CONTROLS = ("usbhid", "xpad", "hid-generic", *(f"hid-{maker}" for maker in MAKERS))
LATER = (*BUSES, *USB_PORTS, *CONTROLS)

# A signed module ends with its signature, eight bytes about that, its length, and these words.
SIGNED = b"~Module signature appended~\n"


def install(names: Iterable[str], kernel: Path, root: Path, tools: Tools) -> None:
    """Put these modules where modprobe finds them, uncompressed, since that is quicker to load."""
    (source,) = kernel.glob("usr/lib/modules/*")
    paths = {path.name.removesuffix(".ko.xz"): path for path in source.rglob("*.ko.xz")}

    def add(name: str) -> None:
        if name not in paths:
            raise BuildError(f"Debian's kernel has no module {name}: correct image/drivers.py")
        copy = root / "lib/modules" / source.name / paths[name].relative_to(source).with_suffix("")
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(code := _unsigned(lzma.decompress(paths[name].read_bytes())))
            (needs,) = re.findall(rb"\0depends=([^\0]*)", code)
            for needed in filter(None, needs.decode().split(",")):
                add(needed)

    for name in names:
        add(name)
    tools.run("depmod", "--basedir", root, "--config", "/dev/null", source.name)


def _unsigned(module: bytes) -> bytes:
    """Checking signatures is slow, and it guards nothing where the Pi doesn't check the kernel itself."""
    if not module.endswith(SIGNED):
        return module
    rest = module.removesuffix(SIGNED)
    return rest[: -12 - int.from_bytes(rest[-4:])]
