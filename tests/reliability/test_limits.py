"""Each limit, passed by a little and by a lot, in a process that is ended if it takes much memory or time."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.running import tutoros
from tests.reliability.fuzzing import patience
from tutoros_tui import Tutor, TutorError, check_step, work_out

MOST_BYTES, SECONDS_EACH = 512 << 20, 2
"""Seconds of processor time: many times what a refusal needs, so this catches a runaway and times nothing."""
LINES = {
    "500": ("x = " + "1 + " * 125 + "1", "x = " + "1+" * 1_000_000, "why " * 200_000),
    "20": ("x = " + "(" * 21 + "1" + ")" * 21, "x = " + "(" * 240 + "1" + ")" * 240),
    "60": ("x = " + "9" * 61, "x = 10^61", "x = 9^9^9^9", "x = 2^99999999999", "x = 0.1^999999999", "x = ((99^9)^9)^9"),
    "12": ("x^13 = 1", "x^999999999 = 1", "((x+1)^12)^12 = 1", "(x+1)" * 90 + " = 1"),
}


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
    files(Path(sys.argv[1]))
