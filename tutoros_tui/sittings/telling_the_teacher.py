"""After a worrying message, a pupil in a class may let the teacher know that they want to talk. No words go with it."""

from tutoros_tui.errors import TutorError
from tutoros_tui.sittings.home.offers import Sheet, home_offer, offer
from tutoros_tui.sittings.school import School
from tutoros_tui.sittings.wording import command_for, said
from tutoros_tui.storage.files import new_id
from tutoros_tui.words import words


def can_tell(school: School) -> bool:
    return bool(school.register and school.register.public_key)


def after_a_worry(school: School | None, reply: str) -> Sheet:
    """Enter alone sends nothing."""
    if not (school and can_tell(school)):
        return Sheet(said("door.concern"), (reply,), (home_offer(),))
    return Sheet(said("door.concern"), (reply, said("tell.about")), (home_offer(), offer("tell", "tell")))


def answer_to_offer(school: School, message: str) -> str:
    """Empty if the message is about something else. Like the worry, it is kept nowhere."""
    word, answers = " ".join(message.lower().replace(",", " ").strip(" .!").split()), words("sittings")["tell"]
    if word in answers["yes"] or command_for(word) == "tell":
        return tell_teacher(school)
    return said("tell.declined") if word in answers["no"] else ""


def tell_teacher(school: School) -> str:
    """Returns what to say to the pupil."""
    from tutoros_tui.storage.classes import ClassLog
    from tutoros_tui.storage.postbox import Postbox
    from tutoros_tui.storage.sealed_box import sealed

    if not (school.register and school.progress and can_tell(school)):
        return said("tell.cannot")
    box = sealed(f"{new_id()} {school.progress.learner.id} {school.now().date()}", school.register.public_key)
    try:
        Postbox(ClassLog(school.settings.data_dir, school.register.id, []).folder, []).change(lambda held: [*held, box])
    except (OSError, TutorError):
        return said("tell.cannot")
    return said("tell.done")
