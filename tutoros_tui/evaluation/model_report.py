"""How a model fared in an evaluation: how often it was called, and why its answers were turned away."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from rich.text import Text

from tutoros_tui.kernel.trace import Usage
from tutoros_tui.llm.wording import said


def as_data(usage: Usage) -> dict[str, Any]:
    reasons = {"rejections": Counter(usage.rejections), "failures": Counter(usage.failures)}
    return asdict(usage) | reasons | {"cost": usage.cost or None}


def as_text(usage: Usage) -> Iterator[Text]:
    yield Text(said("report", rejected=len(usage.rejections), failed=len(usage.failures), **asdict(usage)), "bold")
    for reason, count in Counter((*usage.rejections, *usage.failures)).most_common():
        yield Text(f"{count:>6}  {reason}")
    if usage.cost:
        yield Text(said("cost", cost=usage.cost))
