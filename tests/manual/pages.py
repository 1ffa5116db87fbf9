"""The manual's pages, and the samples in them."""

import re
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parents[2]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
}
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.DOTALL | re.MULTILINE)


def samples(page, language):
    return [dedent(code) for kind, code in FENCED.findall(PAGES[page]) if kind == language]


def sample(page, language, holding):
    return next(code for code in samples(page, language) if holding in code)
