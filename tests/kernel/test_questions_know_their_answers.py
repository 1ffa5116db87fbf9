"""No word file asks a question whose answer the tutor could not hear."""

import tomllib
from pathlib import Path

import pytest

import tutoros_tui
from tutoros_tui.kernel.expecting import is_right
from tutoros_tui.maths.step import Expects

WORDS = Path(tutoros_tui.__file__).parent / "locales" / "en"
FILES = sorted((*WORDS.glob("maths/*.toml"), *WORDS.glob("topics/**/*.toml")))
# A step's `move` and smaller question are answered in maths, which its goal judges.
ANSWERED_BY = {"notice": "expects", "idea": "idea_expects"}


def questions(path):
    """Each question with its answers. One that reads differently from the table it is like needs its own."""
    file = tomllib.loads(path.read_text("utf-8"))
    for name, table in {"": file, **file}.items():
        if isinstance(table, dict):
            keys = ANSWERED_BY | ({"ask": "expects"} if "teach" in table else {})
            for key, answers in keys.items():
                if isinstance(text := table.get(key), str) and "?" in text:
                    yield f"{name}.{key}", table.get(answers) or file.get(table.get("like"), {}).get(answers)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.relative_to(WORDS).as_posix())
def test_every_question_lists_replies_that_are_heard_as_listed(path):
    asked = dict(questions(path))
    assert [name for name, table in asked.items() if not (table and table["right"])] == []
    for name, table in asked.items():
        expects = Expects(
            *(tuple(each for each in table.get(key, ()) if "{" not in each) for key in ("right", "wrong"))
        )
        heard = [is_right(reply, expects) for reply in (*expects.right, *expects.wrong)]
        assert heard == [True] * len(expects.right) + [False] * len(expects.wrong), name


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        ("2π", ["2π m", "2πm", "2pi m", "it is 2π m", "2π m²", "2π m/s", "2π s"], ["3π m", "2 m", "2πh", "2π r"]),
        ("4 + 2π", ["4 + 2π m", "(4 + 2π) m"], ["6π m"]),
        ("x + 3", ["x + 3 m", "(x + 3) m"], ["x + 3m", "x + 4 m"]),
        ("πr²", ["πr² m²"], ["πr² h"]),
        ("2 m", ["2m"], ["2"]),
    ],
)
def test_a_unit_of_one_letter_is_not_taken_for_algebra(expected, right, wrong):
    heard = {reply: is_right(reply, Expects((expected,), ())) for reply in (*right, *wrong)}
    assert heard == dict.fromkeys(right, True) | dict.fromkeys(wrong, False)
