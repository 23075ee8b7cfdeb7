"""Typed text to TOML tables: harmless slips are let through, and the others explained."""

import re
import tomllib

from yacht.errors import BadForm

MAX_DOTS = 5  # in one key; the deepest that means anything has 3

# Closing quotes are optional, so that no stretch of text is scanned twice.
_STRING_OR_NOTE = "|".join(
    (
        r'"""(?:[^\\]|\\[\s\S]?)*?(?:"{3,5}|\Z)',
        r"'''[\s\S]*?(?:'{3,5}|\Z)",
        r'"(?:[^"\\\n]|\\.)*"?',
        r"'[^'\n]*'?",
        r"#.*",
    )
)
_CURLY = "[\u2018-\u201f«»`´]"  # noqa: RUF001
_KEY_LETTERS = "a key takes no spaces or accents: use a to z, digits, - and _"
_QUOTES = 'use "straight quotes", not curly ones'

# Part of tomllib's complaint, the text that it stopped at, and the cause. The first to fit counts.
_CAUSES = (
    ("overwrite|twice|duplicate|mutate|redefine", "", "this is given twice"),
    ("", "```", "delete this line, and any other ```"),
    ("", _CURLY, _QUOTES),
    ("closing quote", f".*{_CURLY}", _QUOTES),
    ("closing quote", "", "the closing quote is missing"),
    ("invalid value", "#|$", "a value is missing"),
    ("invalid value", r"[^\W\d]", 'put words in "straight quotes"'),
    ("invalid value", "", 'give a number, "words in quotes" or a [list]'),
    ("expected newline", "", 'give one value, with all its words in "straight quotes", and # before a note'),
    ("expected '='|invalid statement", r"\w[^=]*=", _KEY_LETTERS),
    ("expected '='|invalid statement", "", "write key = value, or put # before a note"),
    (r"expected '\]|initial character", r"\w.*\]", _KEY_LETTERS),
    (r"expected '\]", "", "a ] is missing"),
    ("unescaped", "", "a backslash in quotes must be written twice"),
    ("unclosed array", "", "a comma or ] is missing, here or just above"),
    ("inline table|initial character", "", "write [a.table], or { key = value, key = value } on one line"),
)


def parse_toml(typed: str) -> dict[str, object]:
    """The tables in this text, or BadForm naming the line."""
    if "\0" in typed or typed.startswith("{\\rtf"):
        raise BadForm("line 1: this is not plain text: save it as plain text, in UTF-8")
    # To TOML, [Boxes.ones] and [boxes.twos] would be in two tables.
    text = re.sub(r"(?m)^[ \t]*\[[^\n#]*\]", lambda header: header[0].lower(), typed)
    text = re.sub(rf"{_STRING_OR_NOTE}|(?P<bare>[\w.:+-]+)", _mend, text)
    # tomllib's time and memory grow with the square of a key's parts.
    bare = re.sub(_STRING_OR_NOTE, lambda found: "_" + "\n" * found[0].count("\n"), text)
    if dots := re.search(rf"(?:\.[ \t]*[\w-]+[ \t]*){{{MAX_DOTS + 1}}}", bare):
        raise _at_line(typed, bare.count("\n", 0, dots.start()), "a key has too many dots")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise BadForm("brackets are nested too deeply") from None
    except tomllib.TOMLDecodeError as error:
        raise _at_line(typed, *_explain(str(error), text)) from None
    except ValueError:
        raise BadForm("a number has too many digits") from None


def _mend(token: re.Match[str]) -> str:
    """Rewrite a bare True, yes, 05 or 0X3C as TOML would have it. As a key it means the same either way."""
    word = token["bare"] or ""
    if word.lower() in ("true", "false"):
        return word.lower()
    numeric = re.fullmatch(r"[+-]?[0-9][0-9A-Za-z_]*", word)
    legal = re.fullmatch(r"[+-]?(0|[1-9][0-9_]{0,30})|0[xob][0-9A-Fa-f_]+", word)
    return f'"{word}"' if word.lower() in ("yes", "no", "on", "off") or (numeric and not legal) else token[0]


def _explain(complaint: str, text: str) -> tuple[int, str]:
    """The line that tomllib's complaint is about, from 0, and its cause in plain words."""
    why, _, place = complaint.lower().rpartition(" (at ")
    at = len(text.rstrip())
    if numbers := re.match(r"line (\d+), column (\d+)", place):
        at = sum(len(line) + 1 for line in text.split("\n")[: int(numbers[1]) - 1]) + int(numbers[2]) - 1
    if re.search(r"""^unterminated|^expected "'|character '\\n'""", why):
        # tomllib tells where it gave up looking, which may be many lines on.
        why = "closing quote"
        opened = (found.start() for found in re.finditer(_STRING_OR_NOTE, text) if _is_open(found[0]))
        at = next(opened, at)
    line, rest = text.count("\n", 0, at), text[at:].partition("\n")[0]
    if not rest[:1].isprintable():
        return line, "delete the invisible character"
    causes = (cause for said, seen, cause in _CAUSES if re.search(said, why) and re.match(seen, rest))
    return line, next(causes, why)


def _is_open(token: str) -> bool:
    quotes = token[:3] if token.startswith(('"""', "'''")) else token[0]
    return quotes != "#" and not token.removeprefix(quotes).endswith(quotes)


def _at_line(typed: str, line: int, cause: str) -> BadForm:
    shown = typed.split("\n")[line].strip()[:40]
    return BadForm(f"line {line + 1}, {shown!r}: {cause}")
