import csv
import io
import re
from html import unescape

import pytest

from tests.classroom.machines import result, sync
from tests.sittings.made_up import do
from tutoros_tui.classroom import grids, manage, marks_export


@pytest.fixture
def quiz(teacher):
    """Ash gets all four, and Birch and Cedar both write 9999 for the second. Cedar also skips the last."""
    work = teacher.assign("counting", questions=4)
    for name, ways in (("Ash", "aaaa"), ("Birch", "awaa"), ("Cedar", "awas")):
        tutor = teacher.open(name, work.code)
        for way in ways:
            teacher.clock.wait(minutes=1)
            do(tutor, {"a": "alone", "w": "wrong", "s": "skip"}[way])
    return work


def test_the_spreadsheet_has_numbers_and_leaves_missing_work_empty(tutoros, teacher, quiz):
    manage.add_pupils(teacher.room, ["Pupil Elm"])
    _, *rows = csv.reader(io.StringIO(tutoros("teacher", "class", "marks", "--csv")[1]))
    assert rows[1:] == [
        ["Pupil Birch", "75", "4", "3", "4", "75", "4", "done"],
        ["Pupil Cedar", "50", "4", "2", "4", "50", "4", "done"],
        ["Pupil Elm", "", "0", "", "4", "", "0", "not started"],
    ]
    by_question = tutoros("teacher", "class", "marks", "--csv", "--assignment", quiz.code)[1]
    assert by_question.splitlines()[3] == "Pupil Cedar,2,4,50,4,done,1,0,1,0"


def test_class_averages_and_the_hardest_question_with_its_commonest_wrong_answer(teacher, quiz):
    book = teacher.report().marks
    assert [cell.text for cell in grids.by_question(book, quiz).totals] == ["75%", "4", "100%", "33%", "100%", "67%"]
    hardest = book.hardest([quiz])[0]
    assert hardest.example == result(teacher, quiz, "Ash").answers[0, 1].attempt.problem
    assert (hardest.right, hardest.tried, hardest.wrong_answers) == (1, 3, [("x = 9999", 2)])


def test_a_ruling_changes_the_mark(teacher, quiz):
    piece = result(teacher, quiz, "Birch").answers[0, 1]
    manage.rule(teacher.room, teacher.room.pupil("Birch").id, piece.record, 0, right=True)
    assert result(teacher, quiz, "Birch").right == 4


def test_time_away_from_the_keys_is_not_time_spent(teacher):
    tutor = teacher.open("Ash", (work := teacher.assign("counting")).code)
    for seconds in (40, 7200):
        teacher.clock.wait(seconds=seconds)
        do(tutor)
    assert result(teacher, work, "Ash").seconds == 340


def test_a_standard_counts_all_the_lessons_that_teach_it(lessons, teacher):
    for path in (lessons / "number").glob("[ca]*.toml"):
        path.write_text('standards = ["7.EE.4"]\n' + path.read_text())
    teacher.work("Ash", "counting")
    assert marks_export.as_sheet([teacher.report().marks], standards=True).splitlines()[:3] == [
        "Pupil,7.EE.4 percent learned",
        "Pupil Ash,50",
        "Pupil Birch,0",
    ]


def test_a_name_stays_text_and_a_hidden_one_stays_hidden(teacher, quiz):
    names = ["<script>alert(1)</script>", "=1+1", "007", "3/4", "TRUE"]
    manage.add_pupils(teacher.room, names)
    book = teacher.report().marks
    cells = {row[0] for row in csv.reader(io.StringIO(marks_export.as_sheet([book])))}
    assert {names[0], *(f"'{name}" for name in names[1:])} < cells
    assert "<script" not in (page := marks_export.as_html(book)) and all(name in unescape(page) for name in names)
    book = teacher.report(hide_names=True).marks
    assert not re.search("Ash|Birch", marks_export.as_html(book) + str([*marks_export.as_lines(book)]))


def test_each_machine_is_listed_with_its_last_sync(teacher, seats):
    for machine in (teacher, seats[1]):
        machine.clock.wait(days=2)
    seats[1].work("Birch", "counting")
    sync(seats[1], teacher)
    silent, heard = grids.machine_lines(teacher.report().marks)
    assert "2027-01-11 09:00" in silent and "still to sync" in silent
    assert "2027-01-13 09:00" in heard and heard.endswith("(used by Pupil Birch)")


def test_an_imported_sheets_questions_are_worth_the_marks_that_it_gives(tutoros, teacher, tmp_path):
    (sheet := tmp_path / "homework.txt").write_text("1. Solve 2x = 8 [1 mark]\n2. Solve 3x + 1 = 28 [3 marks]\n")
    assert not tutoros("teacher", "lessons", "import", sheet, "--yes")[0]
    tutor = teacher.open("Ash", (work := teacher.assign("homework")).code)
    do(tutor, "helped"), do(tutor)
    assert str(result(teacher, work, "Ash")) == "3 of 4 marks"
    assert marks_export.as_sheet([teacher.report().marks], work).splitlines()[1].endswith("done,0,3")
