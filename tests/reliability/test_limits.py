"""Each limit, passed by a little and by a lot, in a process that is ended if it takes much memory or time."""

import re
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.cli.running import tutoros
from tests.reliability.fuzzing import patience
from tests.sheets import made
from tutoros_tui import Tutor, TutorError, check_step, work_out
from tutoros_tui.llm.photo import _jpeg

MOST_BYTES, SECONDS_EACH = 512 << 20, 2
"""Seconds of processor time: many times what a refusal needs, so this catches a runaway and times nothing."""
LINES = {
    "500": ("x = " + "1 + " * 125 + "1", "x = " + "1+" * 1_000_000, "why " * 200_000),
    "20": ("x = " + "(" * 21 + "1" + ")" * 21, "x = " + "(" * 240 + "1" + ")" * 240),
    "60": ("x = " + "9" * 61, "x = 10^61", "x = 9^9^9^9", "x = 2^99999999999", "x = 0.1^999999999", "x = ((99^9)^9)^9"),
    "12": ("x^13 = 1", "x^999999999 = 1", "((x+1)^12)^12 = 1", "(x+1)" * 90 + " = 1"),
}
VAST = (
    *("Write {} as a product of primes", "List the factors of {}", "Is {} a prime number?", "Simplify sqrt({})"),
    *("Write 1/{} as a decimal", "Round 2/3 to {} decimal places", "Find the HCF of {} and 91", "Factorise x^2 - {}"),
    *("Find the {}th term of 2, 4, 8, 16", "List the first {} multiples of 7", "Write 3 × 10^{} as an ordinary number"),
    "£100 is invested at 5% compound interest for {} years. How much is it worth?",
)


def lines():
    tutors = [Tutor.for_lesson(lesson) for lesson in ("two-step-equations", "like-terms")]
    others = [Tutor.for_lesson(lesson) for lesson in ("triangle-angles", "forces-and-motion")]
    for tutor in (*tutors, *others):
        tutor.say("I know this")
    for limit, texts in LINES.items():
        for text in texts:
            with patience(SECONDS_EACH):
                for check in (check_step("x = 1", text), check_step(text, "x = 1")):
                    assert (check.verdict, limit in check.note) == ("unreadable", True), (text[:80], check)
                for refuser in (work_out, Tutor.for_problem):
                    with pytest.raises(TutorError, match=f"{limit}|2000" if limit == "500" else limit):
                        refuser(text)
                for tutor in tutors:
                    tutor.preview(text)
                    turn = tutor.say(
                        text.removeprefix("x = ").removesuffix(" = 1")
                        if tutor is tutors[1] and limit != "500"
                        else text
                    )
                    assert (turn.verdict, limit in turn.text) == ("unreadable", True), (text[:80], turn.text)
                for tutor in others:
                    assert not tutor.say(text).solved
    with patience(2 * SECONDS_EACH):
        typed = [line for texts in LINES.values() for line in (texts[1], "quiz", texts[1], "learner", texts[1])]
        assert not tutoros(typed=typed).error


def files(folder):
    for size in (1_100_000, 4 << 30):
        with (folder / "big.toml").open("wb") as file:
            file.truncate(size)
        with patience(SECONDS_EACH):
            assert "1 MB" in tutoros("lessons", "check", folder / "big.toml").out
            assert "1 MB" in tutoros("check", folder / "big.toml").error
    for rows in (5001, 400_000):
        (folder / "roster.csv").write_text("Name\n" + "Pupil Ash\n" * rows)
        for roster in ("roster.csv", "big.toml"):
            with patience(SECONDS_EACH):
                assert "5000" in tutoros("class", "new", "8A", "--roster", folder / roster).error.replace(",", "")
    (folder / "roster.csv").write_text("Name,Class\n" + "Pupil Ash,8A\n" * 5000 + ",\n" * 1_000_000)
    with patience(2 * SECONDS_EACH):
        assert "Pupil Ash (5000)" in tutoros("class", "new", "8A", "--roster", folder / "roster.csv").out


def questions(_):
    story = "Jo has 3 pens and buys 4 more. "
    Tutor.for_problem(story + "How many has she?").say("3 + 4 = 7")
    past = {
        "2000": (story * 65, story * 100_000, "a) " * 700),
        "50": ("".join(f"{n}. x + {n} = 99\n" for n in range(1, 52)),),
        "2000|50": ("".join(f"{n}. x + {n} = 99\n" for n in range(1, 100_000)),),
    }
    for limit, texts in past.items():
        for text in texts:
            with patience(SECONDS_EACH), pytest.raises(TutorError, match=limit):
                Tutor.for_problem(text)
    for limit, line in ((12, "+".join("abcdfghjkmnpq")), (60, "(a + b + c + d)^9"), (16, "1/(a + b + c)^5")):
        with patience(SECONDS_EACH):
            assert str(limit) in check_step(line, "a").note
    # Within the limits on a line, but far past what the topic could work out.
    for text in (kind.format(size) for kind in VAST for size in ("9" * 9, str(2**89 - 1), "9" * 59)):
        with patience(SECONDS_EACH), suppress(TutorError):
            assert Tutor.for_problem(text).say("hint").text


def pages(folder):
    for lines in (2001, 100_000):
        (page := folder / "page.txt").write_text("2x = 8\n" + "x = 4\n" * lines)
        with patience(SECONDS_EACH):
            assert "2000" in tutoros("check", page).error.replace(",", "")
    for problems in (501, 90_000):
        (listed := folder / "list.txt").write_text("".join(f"x = {n}\n" for n in range(problems)))
        with patience(SECONDS_EACH):
            assert "500" in tutoros("lessons", "check", listed).out


def worksheets(folder):
    crowded = made.printed(50, 700, "1. 2x = 8" * 50) * 4000
    past = {
        "too much text": (
            b"1 + 1\n" * 501,
            b"1 + 1\n" * 49_000,
            b"x " * 150_001,
            made.zipped({"word/document.xml": " " * 100_000_000}),
            made.word(*[made.paragraph("2x = 8", 0)] * 20_000),
            made.pdf(crowded),
        ),
        "40 pages": (made.pdf(*[""] * 41), made.pdf(*[""] * 5000)),
        "30 MB": (b"%PDF-" + bytes(30_000_000),),
    }
    for limit, contents in past.items():
        for content in contents:
            (sheet := folder / "sheet").write_bytes(content)
            with patience(3 * SECONDS_EACH):
                assert limit in tutoros("lessons", "import", sheet, "--yes").error, content[:40]
    with patience(SECONDS_EACH):
        assert "30 MB" in tutoros("lessons", "import", folder / "big.toml", "--yes").error


def workbooks(folder):
    books = [made.xlsx({"8A": [["Name"]] + [["Pupil Ash"]] * count}) for count in (5001, 100_000)]
    books.append(made.xlsx({"8A": [["Name"], ["Pupil Ash"]]}, stray="XFD1048576"))
    for down, across in ((6000, 1), (1_000_000, 90), (1_000_000, 16_000)):
        books.append(made.ods({"8A": [["Name"]]}, below=made.repeated(down, across, "Pupil Ash")))
    for book in books:
        (roster := folder / "roster").write_bytes(book)
        with patience(SECONDS_EACH):
            assert re.search("5,?000|larger", tutoros("class", "new", "8B", "--roster", roster).error)


def photos(folder):
    if find_spec("PIL"):
        from PIL import Image

        for side in (8001, 10_000):
            Image.new("1", (side, side)).save(photo := folder / "page.png")
            with patience(SECONDS_EACH), pytest.raises(TutorError, match="64"):
                _jpeg(photo)


def counts(_):
    """Of problems, which a teacher gives as options."""
    for option, limit in (("--until", 15), ("--quiz", 30)):
        for count in (limit + 1, 10**12):
            with patience(SECONDS_EACH):
                ran = tutoros("class", "assign", "like-terms", option, count)
                assert ran.error and str(limit) in f"{ran.error}{ran.err}", ran
    with patience(SECONDS_EACH):
        for option in ("--count", "--versions"):
            assert tutoros("worksheet", "like-terms", option, 10**12).error


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_input_past_a_limit_is_refused_by_name_under_a_cap_on_memory_and_time(tmp_path, pytestconfig, monkeypatch):
    monkeypatch.setenv("TUTOROS_PASSPHRASE", "made up for a test")
    subprocess.run(
        [sys.executable, "-m", "tests.reliability.test_limits", tmp_path], check=True, cwd=pytestconfig.rootpath
    )


if __name__ == "__main__":
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    lines()
    for check in (files, questions, pages, worksheets, workbooks, photos, counts):
        check(Path(sys.argv[1]))
