"""The box's sounds, as notes for a square wave."""

from enum import Enum

Note = tuple[int, int]  # hertz (0 is a rest) and milliseconds

# A piezo is nearly mute below about 1 kHz, so the tunes sit high.
G5, C6, D6, E6, G6, A6, C7, E7 = 784, 1047, 1175, 1319, 1568, 1760, 2093, 2637


class Tune(Enum):
    CLICK = ((2400, 6),)
    KEEP = ((G6, 14), (C7, 20))
    LET_GO = ((C7, 14), (G6, 20))
    RATTLE = tuple(
        note
        for pitch, rest in ((1900, 25), (1300, 40), (2300, 30), (1500, 55), (2100, 70), (1200, 95), (1700, 0))
        for note in ((pitch, 9), (0, rest))
    )
    SCORE = ((E6, 60), (G6, 60), (C7, 110))
    WASTE = ((D6, 90), (G5, 170))
    UNDO = ((C7, 50), (G6, 50), (E6, 70))
    YACHT = ((C6, 80), (G6, 80), (E6, 80), (A6, 80), (G6, 80), (C7, 80), (0, 50), (E7, 300))
    WIN = ((G6, 110), (E6, 110), (G6, 110), (C7, 220), (A6, 110), (G6, 110), (A6, 110), (E7, 170), (C7, 380))
    TEST = ((C6, 120), (C7, 120))

    @property
    def notes(self) -> tuple[Note, ...]:
        notes: tuple[Note, ...] = self.value
        return notes
