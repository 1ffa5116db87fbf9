from random import Random
from statistics import mean

import pytest

from tests.benchmarks import term
from tests.sittings.made_up import START, do, school_in, sit, write_lessons, year_of_lessons
from tutoros_tui import Tutor, TutorError
from tutoros_tui.curriculum.library import Library
from tutoros_tui.kernel.labels import Outcome, Stage
from tutoros_tui.kernel.state import Attempt, Line
from tutoros_tui.learner.map import REVIEWS_A_DAY
from tutoros_tui.learner.placement import Placement
from tutoros_tui.learner.records import OWN_PROBLEMS, Kind
from tutoros_tui.sittings.home.after import after
from tutoros_tui.sittings.home.model import Home
from tutoros_tui.sittings.home.report import Report
from tutoros_tui.sittings.wording import Concern


def advice(school):
    found = school.map().next_up()
    return found.why, found.lesson


def test_a_new_learner_is_offered_the_open_lesson_with_placement_beside_it(school):
    assert advice(school) == ("first", "balancing")
    assert Home(school).offers_placement


def test_a_hard_prerequisite_locks_and_a_soft_one_only_warns(school):
    lessons = school.map()
    assert (lessons.missing("adding"), lessons.missing("balancing")) == (("counting",), ())
    assert (lessons.missing("sharing"), lessons.shaky("sharing")) == ((), ("fractions",))
    assert "start" not in [offer.word for offer in Home(school).door("adding").offers]
    assert "start" in [offer.word for offer in Home(school).door("sharing").offers]


def test_mastery_opens_the_next_lesson_and_losing_it_does_not_shut_it(school):
    sit(school, school.lesson("counting"))
    assert advice(school) == ("builds_on", "adding")
    sit(school, school.lesson("counting"), "helped")
    assert (school.map()["counting"].mastery, school.map().missing("adding")) == ("developing", ())


@pytest.mark.parametrize(("ways", "opens"), [("aaa", True), ("awa", True), ("wsa", False)])
def test_a_short_check_opens_a_locked_lesson(school, reopen, ways, opens):
    tutor = Tutor(school, school.check("fractions"))
    for way in ways:
        do(tutor, {"a": "alone", "w": "wrong", "s": "skip"}[way])
    assert {attempt.lesson for attempt in tutor.state.finished} == {"adding"}
    assert (not reopen().map().missing("fractions")) == opens
    assert after(school).offers[0].leads_to(school, 0).key == ("fractions" if opens else "adding")


def test_a_learner_who_keeps_failing_goes_back_and_later_returns(school):
    for _ in range(4):
        tutor = sit(school, school.lesson("balancing"), "helped")
    assert school.context("balancing").without_success == 10
    assert school.map()["balancing"].flagged
    assert advice(school) == ("go_back", "counting")
    for lesson in ("counting", "adding"):
        sit(school, school.lesson(lesson))
    assert advice(school) == ("practise", "balancing")
    assert tutor.mastery == "developing"


def test_with_nothing_to_go_back_to_they_are_moved_on_even_mid_lesson(school):
    for _ in range(3):
        sit(school, school.lesson("counting"), "skip")
    do(Tutor(school, school.lesson("counting")), "skip")
    assert advice(school)[0] == "move_on"
    assert Home(school).next_up.lesson not in ("", "counting")


def test_mastered_skills_come_back_mixed_and_fresh_and_passing_retains_them(school, clock):
    seen = [a.problem for name in ("counting", "adding") for a in sit(school, school.lesson(name)).state.finished]
    with pytest.raises(TutorError):
        school.review()
    clock.wait(days=3)
    assert advice(school)[0] == "review"
    tutor = sit(school, school.review(), lambda lesson: "alone" if lesson == "adding" else "helped")
    assert not set(seen) & {attempt.problem for attempt in tutor.state.finished}
    lessons = school.map()
    assert (lessons["adding"].mastery, lessons["counting"].mastery) == ("retained", "mastered")
    assert lessons.reviews == ["counting"]


@pytest.mark.parametrize("year", [1971, 2026, 2099])
def test_a_wrong_clock_neither_floods_nor_empties_the_queue(school, reopen, clock, year):
    for lesson in school.library.cards:
        sit(school, school.lesson(lesson))
    clock.wait(days=3)
    due = school.map().reviews
    clock.now = START.replace(year=year)
    school = reopen()
    assert school.map().reviews == due
    assert len(due) == REVIEWS_A_DAY < len(school.library.cards)
    sit(school, school.review())
    assert school.map().reviews == []
    clock.now = START
    clock.wait(days=40)
    assert len(reopen().map().reviews) == REVIEWS_A_DAY


def test_a_quiz_holds_its_marks_then_offers_a_way_into_each_miss(school):
    tutor = Tutor(school, school.quiz(["counting", "adding"], 4))
    while work := tutor.state.work:
        turn = do(tutor, "wrong" if work.problem.lesson == "adding" else "alone")
        assert turn.mastery == "not_started" or not turn.problem
    assert sorted(seen.lesson for seen in tutor.view.summary if seen.working) == ["adding", "adding"]
    assert after(school).offers[0].leads_to(school, 0).key == "adding"


def test_placement_finds_the_level_in_twenty_questions_and_claims_no_mastery(tmp_path):
    school = school_in(tmp_path / "data", write_lessons(tmp_path / "year", year_of_lessons()))
    known = set(list(school.library.cards)[:20])
    tutor = sit(school, school.placement(), lambda lesson: "alone" if lesson in known else "skip")
    lessons = school.map()
    assert 5 < len(tutor.state.finished) <= 20
    assert mean(lessons.is_known(name) == (name in known) for name in lessons.cards) >= 0.8
    assert not any(lessons[name].memory for name in lessons.cards)
    assert not lessons.is_known(lessons.next_up().lesson)
    assert not Home(school).offers_placement
    assert not Report(school).records


def test_placement_opens_on_one_of_the_easiest_lessons(tmp_path):
    cards = Library([write_lessons(tmp_path, year_of_lessons())]).cards
    assert int(Placement(cards).next_lesson([])[-1]) < 3


def four_years(tmp_path, strands):
    lessons = {f"s{s}/s{s}-{n:02}": {"year": 7 + n // 3} for s in range(strands) for n in range(12)}
    return Library([write_lessons(tmp_path, lessons)]).cards


def test_placement_starts_just_below_the_learners_year(tmp_path):
    cards = four_years(tmp_path, strands=4)
    assert [cards[Placement(cards, year).next_lesson([])].year for year in (7, 8, 9, 10)] == [7, 7, 8, 9]


@pytest.mark.parametrize("strands", [12, 25])
def test_placement_claims_the_strands_that_it_asked_about_and_no_others(tmp_path, strands):
    placement, answers = Placement(cards := four_years(tmp_path, strands), 10), []
    while lesson := placement.next_lesson(answers):
        answers.append((lesson, True))
    claimed = {cards[name].strand for name, known in placement.known(answers).items() if known}
    assert claimed == {cards[name].strand for name, _ in answers}
    assert len(claimed) == min(strands, 20)


def test_a_problem_left_untouched_in_a_lesson_is_no_slip_after_mastery(school):
    tutor = Tutor(school, school.lesson("counting"))
    do(tutor), do(tutor), do(tutor, "skip")
    assert school.map()["counting"].memory and not school.map()["counting"].recheck
    sit(school, school.quiz(["counting"], 1), "skip")
    assert school.map()["counting"].recheck

    tutor = Tutor(school, school.lesson("adding"))
    do(tutor), do(tutor, "skip"), do(tutor)
    assert not school.map()["adding"].memory


def test_a_lesson_met_only_in_a_quiz_has_something_said_of_it(school):
    sit(school, school.quiz(["counting"], 1), "skip")
    assert [bool(row.label or row.note) for row in Report(school).rows] == [True]


@pytest.mark.parametrize("rule", [term.grown_at_random, term.taught_in_order, term.uneven_strands])
def test_placement_classes_most_lessons_rightly_despite_slips(tmp_path, rule):
    cards, chance = Library([write_lessons(tmp_path, year_of_lessons(strands=5))]).cards, Random(0)
    placement = Placement(cards)
    assert mean(term.place(placement, rule(cards, chance), chance)[0] for _ in range(5)) >= 0.8


@pytest.mark.parametrize("pupil", [term.one_guess, term.counter, term.hint_drainer])
def test_guessers_and_hint_drainers_master_nothing(school, pupil):
    lessons = term.term(school.library, pupil, seed=0, days=6)
    assert sum(standing.attempts for standing in lessons.standings.values()) >= 18
    assert not any(standing.ever_mastered for standing in lessons.standings.values())


@pytest.mark.parametrize("first", [term.knower, term.hint_drainer])
def test_a_learner_who_knows_a_skill_masters_it_within_four_problems(school, first):
    assert term.problems_to_master(school.library, "adding", 0, first, most=4)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("frac", ["fractions"]),
        ("fracshions", ["fractions"]),
        ("SUM", ["adding"]),
        ("shrai", ["sharing"]),
        ("2x + 3 = 7", []),
        ("zebra", []),
    ],
)
def test_search_finds_titles_and_ideas_through_typos(school, query, found):
    assert [row.lesson for row in Home(school).rows(query)] == found


def test_a_problem_is_found_in_a_sentence_and_homework_is_guided(school):
    state = school.problem("can you solve 3x+5=20 for my homework").state
    assert (state.work.part.text, state.policies) == ("3x + 5 = 20", ("guided",))
    assert school.problem("2. 4x = 20").state.policies == ()


def test_a_worrying_message_gets_the_concern_reply_and_is_kept_nowhere(school):
    with pytest.raises(Concern, match="adult"):
        Home(school).own_problem("i want to kill myself", 0)
    assert not school.progress.sittings.names()


def test_the_record_shows_growth_and_words_a_repeated_mistake_as_a_maybe(school, clock):
    sit(school, school.lesson("counting"))
    clock.wait(days=5)
    for problem, wrong in (("3x + 5 = 20", "3x = 25"), ("2x + 3 = 11", "2x = 14")):
        attempt = Attempt("", "", problem, Stage.OWN, Outcome.SOLVED, (Line(wrong, right=False, mistake="sign"),))
        school.notebook.note(Kind.ATTEMPT, OWN_PROBLEMS, attempt=attempt)
    sit(school, school.lesson("adding"))
    report = Report(school)
    assert [(point.alone, point.mastered) for point in report.growth] == [(0, 0), *[(3, 1)] * 5, (6, 2)]
    assert "2x = 14" in report.to_watch()[0]
    assert "Maybe" in report.to_watch()[0]
