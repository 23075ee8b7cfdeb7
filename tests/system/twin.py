"""The simulator, started on a copy of the guest's store. It says where the arrow is and what should show."""

import json
import subprocess
import sys
from pathlib import Path

from PIL import Image

from .host import require


class Twin:
    def __init__(self, source: Path, state: Path) -> None:
        self._png = state / "twin.png"
        self._process = subprocess.Popen(
            [sys.executable, "-B", "-m", "firmware.cli", "sim", "--headless", "--state", state],
            cwd=source,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._listen()
        self.tell("wait 0")

    def tell(self, line: str) -> None:
        """Then lets any notice pass, and takes the picture."""
        for order in (line, "wait 5000", f"png {self._png}"):
            print(order, file=self._process.stdin, flush=True)
            self._listen()
        with Image.open(self._png) as picture:
            self.picture = picture.convert("1")

    def close(self) -> None:
        self._process.communicate()

    def _listen(self) -> None:
        line = self._process.stdout.readline()
        require(line and "error" not in json.loads(line), f"the simulator failed: {line}")
        report = json.loads(line)
        self.screen, self.arrow, self.game = report["screen"], report["arrow"], report["game"]
