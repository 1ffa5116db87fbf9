import pytest

from tests.sittings.made_up import do, sit
from tutoros_tui import Tutor
from tutoros_tui.sittings.home.after import after
from tutoros_tui.sittings.home.report import Report


def work(school, lesson, *ways):
    tutor = Tutor(school, school.lesson(lesson))
    for way in ways:
        do(tutor, way)
    return after(school)


@pytest.mark.parametrize(
    "ways",
    [("helped", "alone", "alone"), ("helped", "helped", "alone"), ("alone", "helped", "alone"), ("helped",) * 3],
)
def test_the_problems_that_the_summary_offers_are_exactly_what_mastery_takes(school, ways):
    sheet = work(school, "counting", *ways)
    offer = next(offer for offer in sheet.offers if offer.word == "more")
    assert (offer is sheet.offers[0]) == ("alone" in ways)
    tutor, done = Tutor(school, offer.leads_to(school, 0)), 0
    while tutor.state.work:
        assert tutor.mastery != "mastered"
        do(tutor)
        done += 1
    assert tutor.mastery == "mastered"
    assert f"{'One' if done == 1 else done} more" in " ".join(sheet.sentences)


def test_a_mastered_lesson_asks_for_no_more(school):
    assert "more" not in [offer.word for offer in work(school, "counting", "alone", "alone", "alone").offers]


def test_the_chart_the_totals_and_the_rows_agree_after_mastery_is_lost(school, clock):
    for lesson, how in (("counting", "alone"), ("adding", "alone"), ("counting", "helped")):
        sit(school, school.lesson(lesson), how)
        clock.wait(days=1)
    sit(school, school.problem("2x = 8"))
    report = Report(school)
    assert (report.growth[-1].alone, report.growth[-1].mastered) == (7, 1)
    assert [line.split()[0] for line in report.totals()] == ["7", "1"]
    assert sum(int(row.note.split()[0]) for row in report.rows if row.note) == 7


def test_a_poor_quiz_shows_once_it_is_over(school):
    tutor = Tutor(school, school.quiz(["counting"], 3))
    do(tutor), do(tutor, "wrong")
    assert not Report(school).quizzes
    do(tutor, "wrong")
    assert "1 of 3" in Report(school).to_watch()[0]
    assert any("1 of 3 right" in line and "Counting" in line for line in Report(school).overview())
