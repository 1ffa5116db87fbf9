"""Who can sign in, take a class over, or learn that a pupil wants to talk."""

import re

import pytest

from tests.classroom.machines import PASSPHRASE, Machine, sync
from tests.reliability.stored import STORED, copied
from tutoros_tui.classroom import access, assigning, export, marks_export, wishes
from tutoros_tui.classroom.room import rooms_here
from tutoros_tui.errors import TutorError
from tutoros_tui.sittings.pins import sign_in
from tutoros_tui.storage.people import People
from tutoros_tui.storage.postbox import Postbox

WORRY = "i want to hurt myself"


@pytest.fixture
def made(tutoros, lessons):
    """What `class new` printed."""
    return tutoros("teacher", "class", "new", "8A", "--roster", "-", typed="Zoë <b>Test\nSam Sample\n")[1]


def test_a_new_class_and_a_later_pupil_sign_in_with_the_pin_on_their_slip(tutoros, made, tmp_path):
    tutoros("teacher", "class", "add", "Late Comer")
    tutoros("teacher", "class", "slips", page := tmp_path / "slips.html")
    slips = dict(re.findall(r'<b>(.*?)</b>.*\n<p class="pin">(\d{4})<', page.read_text("utf-8")))
    assert set(slips) == {"Late Comer", "Sam Sample", "Zoë &lt;b&gt;Test"}
    for name in ("Late Comer", "Sam Sample"):
        for command in (["progress"], ["learn", "counting"]):
            assert "PIN" in tutoros("teacher", *command, "--learner", name)[0]
            assert not tutoros("teacher", *command, "--learner", name, typed=f"{slips[name]}\n")[0]


def test_recovering_takes_the_code_and_keeps_the_pins(tutoros, made, stick, tmp_path):
    code, pins = re.search(r"(\w{4}-){4}\w{4}", made)[0], tutoros("teacher", "class", "pins")[1]
    for machine in ("teacher", "seat"):
        tutoros(machine, "class", "sync", stick)
    assert not any(code.encode() in path.read_bytes() for path in (tmp_path / "seat").rglob("*.json"))
    for guess in ([], ["--code", ""], ["--code", "AAAA-AAAA-AAAA-AAAA-AAAA"]):
        assert "recovery code" in tutoros("seat", "class", "recover", "8A", "-y", *guess, passphrase="mine now")[0]
    assert tutoros("seat", "class", "list", passphrase="mine now")[0]
    for passphrase in ("a second one", "a third one"):
        printed = tutoros("seat", "class", "recover", "8A", "-y", "--code", code.lower(), passphrase=passphrase)[1]
        assert tutoros("seat", "class", "pins", passphrase=passphrase)[1] == pins
        code = re.search(r"(\w{4}-){4}\w{4}", printed)[0]
        assert code in tutoros("seat", "class", "recovery", passphrase=passphrase)[1]


def test_a_class_from_before_recovery_codes_is_warned_until_it_has_one(tutoros, tmp_path):
    machine = copied(tmp_path, STORED / "format-1")
    assert "no recovery code" in " ".join(access.weak_points(machine.room))
    tutoros("data", "class", "recovery")
    assert not list(access.weak_points(machine.room))
    assert "recovery code" in tutoros("data", "class", "recover", "8A", "-y", passphrase="mine now")[0]


def test_a_class_from_before_keeps_its_code_and_marks_and_can_be_recovered(tutoros, tmp_path):
    machine = copied(tmp_path, STORED / "format-1")
    (work,) = machine.room.register.assignments.values()
    assert work.coded().code == work.code == "JBCL-CJBC"
    assert machine.report().result_of(work, machine.report().pupils[0]) == "0 of 3 right"
    assert not tutoros("data", "class", "recover", "8A", "-y", passphrase="a new one")[0]


def ask_to_talk(machine, name="Ash", reply="yes"):
    tutor = machine.open(name, "counting")
    assert tutor.say(WORRY).intent == "concern" and "your teacher" in tutor.notices()[0]
    return tutor, tutor.say(reply)


def test_a_wish_to_talk_reaches_the_teacher_and_nobody_else(teacher, seats, stick):
    post = Postbox(seats[0].room.log.folder, [])
    dated, empty = (seats[0].room.log.folder / "post.json").stat().st_mtime_ns, post.boxes()
    tutor, turn = ask_to_talk(seats[0])
    assert "will see" in turn.text and not tutor.state.turns
    assert empty and len({len(box) for box in post.boxes()}) == 1
    assert (seats[0].room.log.folder / "post.json").stat().st_mtime_ns == dated
    sync(seats[0], teacher, seats[1])
    report = teacher.report()
    (wish,) = report.wishes
    assert (report.name_of(wish.pupil), wish.day) == ("Pupil Ash", "2027-01-11")
    stored = b"".join(path.read_bytes() for path in stick.parent.rglob("*") if path.is_file())
    assert not [secret for secret in ("hurt", "concern", wish.ids[0]) if secret.encode() in stored]
    pages = export.as_html(report), export.as_csv(report), *export.as_lines(report), marks_export.as_html(report.marks)
    assert "talk" not in "".join(pages).lower() and not teacher.report(hide_names=True).wishes
    wishes.mark_talked(teacher.room, wish)
    sync(teacher, *seats, teacher)
    assert not teacher.report().wishes and post.boxes() == empty


@pytest.mark.parametrize("reply", ["no", "x = 4", "hint"])
def test_nothing_is_sent_without_a_yes_to_the_offer_itself(teacher, reply):
    ask_to_talk(teacher, reply=reply)[0].say("yes")
    assert not teacher.report().wishes


def test_a_learner_in_no_class_is_not_offered_a_teacher(lessons, tmp_path):
    tutor = Machine(tmp_path / "home", tmp_path).open("Anyone", "counting")
    assert tutor.say(WORRY).intent == "concern" and not tutor.notices()


@pytest.mark.parametrize(
    ("command", "typed"), [((), f"{WORRY}\nyes\n"), (("solve", WORRY), "yes\n"), ((), "tell my teacher\n")]
)
def test_it_is_offered_outside_a_lesson_too(tutoros, teacher, command, typed):
    assert "will see" in tutoros("teacher", *command, "--learner", "Ash", typed=typed)[1]
    assert "Pupil Ash" in tutoros("teacher", "class", "talk")[1]
    tutoros("teacher", "class", "talk", "--done", "Ash")
    assert "Nobody" in tutoros("teacher", "class", "talk")[1]


def test_a_wish_outlives_a_forgotten_passphrase(teacher, seats):
    ask_to_talk(seats[0])
    access.recover(teacher.settings, teacher.room.register, PASSPHRASE[::-1], access.recovery_code(teacher.room))
    for machine in (teacher, seats[0], teacher):
        machine.sync(PASSPHRASE[::-1])
    assert len(wishes.waiting(rooms_here(teacher.settings, PASSPHRASE[::-1])[0])) == 1


def test_wrong_pins_bring_a_wait_that_a_new_pin_ends(teacher):
    def attempt(pin, **later):
        teacher.clock.wait(**later)
        try:
            sign_in(data_dir, People(data_dir).named("Ash"), pin, teacher.clock())
        except TutorError as error:
            return "wait" if "too many" in str(error) else "wrong"
        return "in"

    def new_pin():
        access.reset_pins(room := teacher.room, [room.pupil("Ash")])
        return access.pin_of(room, room.pupil("Ash"))

    data_dir, pin = teacher.settings.data_dir, new_pin()
    assert [attempt(guess) for guess in ["no"] * 4 + [pin] + ["no"] * 5 + [pin]][4::6] == ["in", "wait"]
    assert [attempt("no", minutes=1), attempt(pin, minutes=1), attempt(pin, minutes=1)] == ["wrong", "wait", "in"]
    assert [attempt("no") for _ in range(6)][-1] == "wait"
    assert attempt(new_pin()) == "in"


def test_check_marks_no_question_of_a_quiz_while_it_is_open(tutoros, teacher):
    quiz = teacher.assign("counting", questions=3, different=True)
    question = teacher.open("Birch", quiz.code).problem
    refusal, printed = tutoros("teacher", "check", "-", "--json", typed=f"{question}\nx = 1\n")
    assert "quiz" in refusal and not printed
    assert "✓" in tutoros("teacher", "check", "-", typed="200x = 800\nx = 4\n")[1]
    assigning.withdraw(teacher.room, quiz.code)
    assert "✗" in tutoros("teacher", "check", "-", typed=f"{question}\nx = 1\n")[1]
