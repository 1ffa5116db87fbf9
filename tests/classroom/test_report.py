import csv
import io
import re
from html import unescape

from tests.classroom.machines import dispute, slip
from tests.sittings.made_up import do
from tutoros_tui.classroom import export, manage


def test_a_mistake_is_ranked_by_pupils_and_not_by_lines(teacher):
    for name in ("Ash", "Birch"):
        shared = slip(teacher.open(name, "counting"), 0)
    cedar = teacher.open("Cedar", "counting")
    for _ in range(3):
        slip(cedar, 1)
    first, second = teacher.report().reteach
    assert [(line.pupil.name, line.line.text) for line in first.lines] == [
        ("Pupil Ash", shared),
        ("Pupil Birch", shared),
    ]
    assert [line.pupil.name for line in second.lines] == ["Pupil Cedar"]


def test_a_mistake_that_pupils_have_put_behind_them_drops_down(teacher):
    for name in ("Ash", "Birch"):
        slip(teacher.open(name, "counting"), 0)
        teacher.work(name, "counting")
    slip(teacher.open("Cedar", "counting"), 1)
    assert [(topic.still, len(topic.lines)) for topic in teacher.report().reteach] == [(1, 1), (0, 2)]


def test_stuck_flagged_and_not_started_are_told_apart(teacher):
    ash = teacher.open("Ash", "counting")
    for _ in range(3):
        slip(ash)
    dispute(teacher.open("Birch", "adding"))
    report = teacher.report()
    assert {need.pupil.name: need.kind for need in report.needs} == {"Pupil Ash": "stuck", "Pupil Birch": "flagged"}
    assert [pupil.name for pupil in report.not_started] == ["Pupil Cedar"]
    do(ash)
    assert [need.pupil.name for need in teacher.report().needs] == ["Pupil Birch"]


def test_learned_becomes_retained_only_on_a_later_day(teacher):
    for days, level in ((0, "mastered"), (0, "mastered"), (30, "retained")):
        teacher.clock.wait(days=days)
        teacher.work("Ash", "counting")
        report = teacher.report()
        assert report.mastery(report.pupils[0], "counting") == level


def test_hidden_names_are_in_no_form_of_the_report(teacher):
    dispute(teacher.open("Ash", "counting"))
    report = teacher.report(hide_names=True)
    assert not re.search(
        "Ash|Birch|Cedar", export.as_csv(report) + export.as_html(report) + str([*export.as_lines(report)])
    )


def test_a_name_stays_text_in_the_page_and_the_spreadsheet(teacher):
    names = ["<script>alert(1)</script>", '=HYPERLINK("x")', "@SUM(1;2)", "-1+{{7*7}}"]
    manage.add_pupils(teacher.room, names)
    slip(teacher.open(names[0], "counting"))
    page, cells = (
        export.as_html(teacher.report()),
        [row[0] for row in csv.reader(io.StringIO(export.as_csv(teacher.report())))],
    )
    assert not re.search("<script|src=|href=|http:", page)
    assert all(name in unescape(page) for name in names)
    assert {names[0], *(f"'{name}" for name in names[1:])} < set(cells)
