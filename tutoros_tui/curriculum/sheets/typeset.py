"""Typeset maths, written on one line as it would be typed."""

import re
from unicodedata import normalize

from tutoros_tui.curriculum.sheets.sheet import RAISED, UNREAD

_SYMBOL_FONT = {0x2D: "−", 0x70: "π", 0x71: "θ", 0xA3: "≤", 0xB0: "°", 0xB1: "±", 0xB3: "≥", 0xB4: "×", 0xB7: "•"}
_SYMBOL_FONT |= {0xB8: "÷", 0xB9: "≠", 0xBB: "≈", 0xD6: "√", 0xD7: "·"} | {ord(s): s for s in " ()+/=<>.0123456789"}
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SLANTED = re.compile("([⁰¹²³⁴-⁹]+) ?[/⁄] ?([₀-₉]+)")
# A fraction is fenced until its neighbours are known, since they decide whether it needs brackets.
_OPEN, _CLOSE = "\x02", "\x03"
_FENCED = re.compile(f"{_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}")


def fraction(top: str, bottom: str) -> str:
    return f"{_OPEN}{_grouped(top, terms=True)}/{_grouped(bottom)}{_CLOSE}"


def power(exponent: str) -> str:
    exponent = exponent.strip()
    if re.fullmatch("[-−–]?[0-9]+", exponent):
        return exponent.translate(RAISED)
    if exponent in ("o", "∘", "°"):
        return "°"
    # The end of 1st or 4th, or only a space
    return exponent if re.fullmatch("[a-z]{2}|", exponent) else f"^{_grouped(exponent)}"


def lowered(text: str) -> str:
    return text.strip().translate(_LOWERED) if re.fullmatch("[0-9 ]*", text) else f"{UNREAD}{text}"


def root(under: str, degree: str = "") -> str:
    return {"": "√", "2": "√", "3": "∛"}.get(degree.strip(), f"{UNREAD}√") + _grouped(under)


def symbol(code: int) -> str:
    """A sign in the Symbol font, which has codes of its own."""
    return _SYMBOL_FONT.get(code & 0xFF, UNREAD)


def finished(line: str) -> str:
    line = re.sub("[\uf000-\uf0ff]", lambda found: symbol(ord(found[0])), line)
    line = _SLANTED.sub(lambda found: fraction(*(normalize("NFKC", part) for part in found.groups())), line)
    line = re.sub(f"(?<![a-zA-Z₀-₉{UNREAD}])[₀-₉]", rf"{UNREAD}\g<0>", line)
    while (plainer := _FENCED.sub(_unfenced, line)) != line:
        line = plainer
    return line


def _unfenced(found: re.Match[str]) -> str:
    before, after = found.string[: found.start()], found.string[found.end() :]
    is_bound = bool(re.match(rf"[\w(^√{_OPEN}]", after) or re.search(r"[/^√]\s*$", before))
    if re.search("[0-9] ?$", before) and re.fullmatch("[0-9]+/[0-9]+", found[1]) and not is_bound:
        return found[1] if before.endswith(" ") else f" {found[1]}"
    if before.endswith("."):
        return f" ({found[1]})" if is_bound else f" {found[1]}"
    is_divisor = before.rstrip().endswith("÷") and not re.fullmatch("[0-9]+/[0-9]+", found[1])
    return f"({found[1]})" if is_bound or is_divisor or re.search(rf"[\w){_CLOSE}]$", before) else found[1]


def _grouped(text: str, terms: bool = False) -> str:
    text = finished(text).strip()
    is_one = re.fullmatch(r"[0-9.]+|[^\W\d]|\([^()]*\)", text) or (terms and re.fullmatch(r"[\w.]+", text))
    return text if is_one else f"({text})"
