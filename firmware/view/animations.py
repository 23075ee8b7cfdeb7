"""Animations. Each is a function of elapsed time, so a slow panel skips frames and never falls behind."""

from firmware.view.scene import CheerScene, Die, RowView, Scene, TurnScene
from firmware.view.text import Text, say
from yacht.frozen import frozen, replace

FRAME = 0.05
ALL_ROLLING = 0.4  # the part of a tumble before the dice begin to settle


@frozen
class Animation:
    start: float
    seconds: float

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def frame(self, now: float) -> int:
        return int((now - self.start) / FRAME + 1e-6)

    def next_frame(self, now: float) -> float:
        following = self.start + (self.frame(now) + 1) * FRAME
        return min(following, self.end) if now < self.end else following


@frozen
class Tumble(Animation):
    thrown: tuple[int, ...]  # positions
    before: tuple[Die, ...]  # where kept dice stay until the throw is saved: sorting would give it away

    def over(self, scene: Scene, now: float, may_settle: bool) -> Scene:
        """The scene with nothing in it that gives away a die that is still rolling."""
        if not isinstance(scene, TurnScene):
            return scene
        dice = list(scene.dice if may_settle else self.before)
        thrown = self.thrown if may_settle else [at for at, die in enumerate(dice) if not die.kept]
        for order, at in enumerate(thrown, 1):
            settles = self.start + self.seconds * (ALL_ROLLING + (1 - ALL_ROLLING) * order / len(thrown))
            if not dice[at].kept and (now < settles or not may_settle):
                spin = (self.frame(now) if self.seconds else 0) + 2 * at
                dice[at] = Die((spin * 5 + at) % 6 + 1, spin=spin)
        rolling = RowView("", "action", say("Throwing…"), say("Throwing…"), "", "", None, (), pointed=True)
        lamps = tuple(die.kept for die in dice)
        scene = replace(scene, dice=tuple(dice), lamps=lamps, rows=(rolling,), on_the_card=False)
        return replace(scene, offers=(), text=(), short_hand="", fill_prompt=(), up_down_labels=("", ""))

    def released(self, now: float) -> "Tumble":
        """Once a slow save is through, the dice still settle one by one."""
        return replace(self, start=max(self.start, now - self.seconds * ALL_ROLLING))


@frozen
class Cheer(Animation):
    title: Text
    seat: int

    def scene(self, now: float) -> Scene:
        frame = self.frame(now)
        lamps = tuple((frame // 2 - at) % 5 < 2 for at in range(5))
        return CheerScene(title=self.title, frame=frame, lamps=lamps, seat=self.seat)
