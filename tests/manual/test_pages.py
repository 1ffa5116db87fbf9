"""Links lead somewhere, and samples work. The shell samples are slower, and are in commands.py."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.cli.running import tutoros
from tests.manual.pages import FENCED, PAGES, ROOT, sample, samples
from tutoros_tui import Tutor
from tutoros_tui.settings import BUILT_IN_LESSONS


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", FENCED.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    prose = re.sub(r"`[^`]*`", "", FENCED.sub("", PAGES[page]))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        yield ((ROOT / page).parent / path).resolve() if path else ROOT / page, anchor


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_to_a_page_and_its_heading(page):
    broken = [(to, at) for to, at in links(page) if not to.is_file() or (at and at not in anchors(to))]
    assert not broken


def test_every_page_is_in_the_readmes_table_of_contents():
    assert {ROOT / page for page in PAGES} - {to for to, _ in links("README.md")} == {ROOT / "README.md"}


def test_ci_runs_the_readmes_test_command_word_for_word():
    assert sample("README.md", "sh", "pytest").strip() in (ROOT / ".ci" / "run").read_text("utf-8")


def test_the_readme_counts_the_lessons_rightly():
    assert f" {len(list(BUILT_IN_LESSONS.glob('*/*.toml')))} lessons" in PAGES["README.md"]


@pytest.mark.parametrize("page", PAGES)
def test_no_command_hides_in_a_block_that_is_not_run(page):
    blocks = [code for kind, code in FENCED.findall(PAGES[page]) if kind != "sh"]
    assert not [code for code in blocks if re.search(r"^ *(\$ )?(tutoros|python|pip) ", code, re.MULTILINE)]


def test_the_python_samples_run(tmp_path):
    """Each has its own names. None is run as a program, so that the sample app does not wait for keys."""
    codes = {f"{Path(page).stem}_{at}.py": code for page in PAGES for at, code in enumerate(samples(page, "python"))}
    for name, code in codes.items():
        (tmp_path / name).write_text(code, "utf-8")
    run_each = "import runpy, sys; [*map(runpy.run_path, sys.argv[1:])]"
    subprocess.run([sys.executable, "-X", "utf8", "-c", run_each, *codes], cwd=tmp_path, check=True)
    assert codes


@pytest.mark.parametrize("page", [page for page in PAGES if samples(page, "toml")])
def test_a_pages_toml_samples_parse(page):
    for code in samples(page, "toml"):
        # The list of figures gives one key many times, so each is read alone.
        for piece in [code] if "[[forms]]" in code else re.split(r"\n(?=figure = )", code):
            tomllib.loads(piece)


def test_the_whole_lesson_and_every_sample_form_pass_the_lesson_check(tmp_path):
    whole = sample("docs/authoring.md", "toml", "format = 2")
    forms = [code for code in samples("docs/authoring.md", "toml") if code.startswith("[[forms]]")]
    (tmp_path / "rounding-decimals.toml").write_text("\n".join([whole, *forms]), "utf-8")
    ran = tutoros("lessons", "check", tmp_path / "rounding-decimals.toml", "--seeds", 3)
    assert not ran.error, ran.out


def test_each_topics_example_is_tutored_to_its_answer():
    questions = re.findall(r"^\| [^|]+ \| `([^`]+)` \|", PAGES["docs/topics.md"], re.MULTILINE)
    assert questions
    assert not [text for text in questions if not Tutor.for_problem(text).knows_answer]


def test_every_sample_figure_can_be_drawn(tmp_path):
    figures = re.findall(r"^figure = .*", PAGES["docs/figures.md"], re.MULTILINE)
    forms = [
        f'[[forms]]\nname = "figure-{number}"\nsolve = "x + {{a}} = {{b}}"\n{figure}\n'
        + ('numbers = { a = "50", b = "70" }' if "angle" in figure else 'numbers = { a = "4", b = "7" }')
        for number, figure in enumerate(figures)
    ]
    lesson = tmp_path / "figures.toml"
    lesson.write_text("\n".join(['format = 2\nid = "figures"\ntitle = "Figures"', *forms]), "utf-8")
    ran = tutoros("lessons", "check", lesson, "--seeds", 1)
    assert figures and not ran.error, ran.out
