import re
from pathlib import Path

import pytest

from tutoros_tui.curriculum.library import Library
from tutoros_tui.curriculum.schema import load
from tutoros_tui.evaluation.lesson_check import check_lessons
from tutoros_tui.evaluation.lesson_preview import preview
from tutoros_tui.settings import BUILT_IN_LESSONS

LIBRARY = Library([BUILT_IN_LESSONS])
GOOD = """needs = []
analogy = "Think of a fence."
[[forms]]
name = "sum"
numbers = { a = "20..40 by 10", b = "53, 67" }
where = ["a < b"]
prompt = "Two angles are {a}° and {b}°. How big is the third?"
figure = { kind = "triangle", angles = ["{a}", "{b}", "{180 - a - b}"], labels = ["=", "=", "?"] }
answer = "180 - a - b"
unit = "degrees"
steps = [{ explain = "They make 180°.", answer = "a + b" }, { explain = "Look at the rest." }]
mistakes = [{ id = "turn", gives = "360 - a - b", ask = "Would it fit?" },
    { id = "one", gives = "180 - a", ask = "Both?" }]
[[forms]]
name = "line"
numbers = { k = "3..5" }
solve = "{k}x + 1 = {20k + 1}"
"""


def faults_of(*paths):
    return [fault for report in check_lessons(paths, LIBRARY, seeds=2) for fault in report.faults]


def test_a_sound_lesson_has_advice_but_no_faults(write):
    (report,) = check_lessons([write(GOOD)], LIBRARY, seeds=4)
    assert report.advice and not report.faults


FAULTS = {
    "misspelt key": ("unit =", "unti =", "form “sum”.*`unit`"),
    "misplaced key": ('name = "line"', 'name = "line"\nwhy = ["So."]', "form “line”.*`why`"),
    "missing key": (', ask = "Both?"', "", "form “sum”, mistakes 2.*`ask`"),
    "wrong type": ('["a < b"]', '"a < b"', "form “sum”, where"),
    "two goals": ('name = "line"', 'name = "line"\nsimplify = "1 + 1"', "form “line”.*one goal"),
    "backwards range": ("20..40", "40..20", "form “sum”.*40..20"),
    "range with a dash": ("20..40", "20-40", "form “sum”.*20-40"),
    "numbers outside braces": ("{k}x + 1 = {20k + 1}", "kx + 1 = 9", "form “line”.*braces"),
    "long sentence": ("Would it fit?", "Would it" + " really" * 25 + " fit?", "mistake “turn”.*sentence"),
    "unknown name": ("{b}°.", "{angle}°.", "form “sum”, prompt.*angle"),
    "open brace": ("{b}°.", "{b°.", "form “sum”, prompt.*brace"),
    "broken formula": ('answer = "180 - a - b"', 'answer = "180 - a -"', "form “sum”, answer"),
    "impossible condition": ("a < b", "a > b", "form “sum”, where"),
    "unsolvable": ("{k}x + 1", "{k}x^2 + x", "form “line”.*cannot be"),
    "already solved": ("{k}x + 1 =", "x =", "form “line”.*nothing to do"),
    "false statement": ("They make 180°.", "They make 90 + 90 = 170.", "steps 1.*false"),
    "false in words": ("Think of a fence.", "Two plus two makes five.", "analogy.*false"),
    "steps miss the answer": ('rest." }', 'rest.", answer = "190 - a - b" }', "steps 2.*agree"),
    "negative angle": ('answer = "180 - a - b"', 'answer = "a - b"', "form “sum”, answer.*−"),
    "hint offers the answer": ("Look at the rest.", "The answer is {180 - a - b}.", "steps 2.*answer"),
    "hint holds the answer": ("Would it fit?", "Could {180 - a - b}° fit?", "mistake “turn”.*answer"),
    "analogy names the move": ("Think of a fence.", "Just subtract.", "analogy.*move"),
    "mistake is right": ("360 - a - b", "180 - b - a", "mistake “turn”.*right answer"),
    "mistakes collide": ("360 - a - b", "90 + 90 - a", "“turn” and “one”"),
    "impossible figure": ('"{180 - a - b}"]', '"{190 - a - b}"]', "form “sum”, figure"),
    "overlapping label": (
        '"=", "=", "?"',
        '"a very long first label", "and a long second label", "?"',
        "“sum”, figure",
    ),
    "too long": ("Would it fit?", "Would it fit? " * 15, "mistake “turn”.*long"),
    "needs no lesson": ("needs = []", 'needs = ["nett-force"]', "needs.*net-force"),
    "needs itself": ("needs = []", 'needs = ["sample"]', "sample → sample"),
}


@pytest.mark.parametrize(("old", "new", "told"), FAULTS.values(), ids=FAULTS)
def test_each_fault_is_reported_with_its_file_and_place(write, old, new, told):
    path = write(GOOD.replace(old, new, 1))
    assert any(fault.startswith(str(path)) and re.search(told, fault) for fault in faults_of(path)), faults_of(path)


def test_a_cycle_is_reported_on_each_lesson_in_it(write):
    paths = [write(GOOD.replace("[]", f'["{needed}"]', 1), name) for name, needed in ("ab", "ba", "ca")]
    assert [Path(fault.partition(",")[0]).stem for fault in faults_of(*paths)] == ["a", "b"]


def test_problems_are_counted_once_each(write):
    (report,) = check_lessons([write(GOOD[GOOD.rindex("[[forms]]") :])], LIBRARY, seeds=1)
    assert report.problems == 3


def test_a_lesson_with_one_form_is_a_fault(write):
    assert "never be mastered" in "".join(faults_of(write(GOOD[GOOD.rindex("[[forms]]") :])))


@pytest.mark.parametrize("unit", ["°C", "lily pads", "litres per minute", "square tiles"])
def test_any_unit_can_be_shown(write, unit):
    assert faults_of(write(GOOD.replace('"degrees"', f'"{unit}"'))) == []


def test_a_negative_answer_can_be_allowed(write):
    depth = '[[forms]]\nname = "depth"\nprompt = "Go down 9 m from 2 m. How high?"\nanswer = "2 - 9"\nunit = "m"\n'
    assert "signed" in "".join(faults_of(write(GOOD + depth)))
    assert faults_of(write(GOOD + depth + "signed = true")) == []


def test_a_preview_shows_a_mistake_as_it_would_be_typed(write):
    shown = "\n".join(preview(load(write(GOOD)), 1, 0))
    assert re.findall(r"Mistake: +[0-9]+° ", shown) and "360 −" not in shown


def test_a_table_of_wordings_from_format_1_is_passed_over(write):
    worded = '[[worded]]\nform = "sum"\nsays = ["{a} degrees"]\nexamples = ["Two angles are 40° and 65°."]\n'
    assert faults_of(write(GOOD + worded)) == []
