"""The rectangles in which two copies of a controller's memory differ."""

from collections.abc import Iterable, Iterator

# Left, top, right and bottom, in bytes and rows of bytes. The last two are just outside it.
Window = tuple[int, int, int, int]


def changed_windows(rows: Iterable[tuple[int, bytes, bytes]], unit: int, cost: int) -> Iterator[Window]:
    """Windows, of whole units of bytes, that cover every change. Rows are (number, old, new), top first.

    A row joins the window above it unless that would resend more than `cost` bytes for nothing.
    """
    left = top = right = bottom = 0
    for row, old, new in rows:
        if old == new:
            continue
        start, end = _changed_span(old, new)
        start, end = start - start % unit, end + -end % unit
        if bottom:
            wide_left, wide_right = min(left, start), max(right, end)
            apart = (right - left) * (bottom - top) + end - start
            if (wide_right - wide_left) * (row + 1 - top) <= apart + cost:
                left, right, bottom = wide_left, wide_right, row + 1
                continue
            yield left, top, right, bottom
        left, top, right, bottom = start, row, end, row + 1
    if bottom:
        yield left, top, right, bottom


def _changed_span(old: bytes, new: bytes) -> tuple[int, int]:
    """From the first byte that differs to just past the last."""
    if old[0] != new[0] and old[-1] != new[-1]:
        return 0, len(new)
    bits = int.from_bytes(old, "little") ^ int.from_bytes(new, "little")
    return ((bits & -bits).bit_length() - 1) // 8, (bits.bit_length() + 7) // 8
