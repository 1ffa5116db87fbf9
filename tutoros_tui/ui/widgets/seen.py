"""One problem of a finished sitting, as its summary shows it."""

from collections.abc import Iterator

from textual.content import Content

from tutoros_tui.kernel.view import Seen
from tutoros_tui.sittings.wording import said
from tutoros_tui.ui.text import text


def card(seen: Seen) -> Iterator[Content]:
    result = text(f"✓ {seen.result}", "good") if seen.alone else text(seen.result, "accent")
    yield text(seen.problem + "   ", "strong") + result
    if seen.lines:
        yield Content("   ").join(
            text(line.text) if line.right else text("✗ ", "bad") + text(line.text.strip(), "struck")
            for line in seen.lines
        )
    if seen.working:
        yield text(said("after.working"), "faint")
        yield from (text(f"  {line.text}   ") + text(line.note, "faint") for line in seen.working)
    else:
        yield text(f"{seen.counts} · {seen.help}", "faint")
