"""Parts a text into what `Tutor.for_problem` takes: the question, its key and the student's try. It reads no maths."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutoros_tui.evaluation.server.wording import cue, said
from tutoros_tui.kernel.voice import split_sentences
from tutoros_tui.maths.limits import MAX_QUESTION
from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.regional import in_local_notation, to_canonical
from tutoros_tui.sittings.brought import without_attempt
from tutoros_tui.words import words

_MOST_TRIMMED = 3
_THEIR_TRY = "\0"


@dataclass(frozen=True)
class Task:
    question: str = ""
    answer: str = ""
    attempt: str = ""
    known: Kind | None = None
    """The tutor's own reading. A question without one is coached."""


def task_in_note(note: str) -> Task:
    """A note is about the student. What they did is put in their own voice, and an answer that it gives is the key."""
    told, tries, answer = [], [], ""
    for sentence in _sentences(note):
        if _reports_a_try(sentence):
            sentence = cue("student_did").sub(_THEIR_TRY, sentence)
        if (key := cue("gives_the_answer").search(sentence)) and re.search("[0-9]", key["answer"]):
            sentence, answer = sentence[: key.start()], answer or key["answer"].strip()
        before, *tried = sentence.split(_THEIR_TRY)
        told.append(before)
        tries += [cue("not_their_try").sub("", each).strip(" ,.") for each in tried]
    attempt = " ".join(said("own_voice", attempt=each) for each in tries if each)
    return _task(" ".join(told), attempt, answer)


def task_in_message(message: str) -> Task:
    if known := _read(message):
        return _claim_in(message) or Task(_bare(message, known), known=known)
    for parts in filter(None, (cue(key).fullmatch(message) for key in ("runs_on", "is_it_right_for"))):
        if (task := _task(parts["question"], parts["attempt"])).known:
            return task
    return _task(*without_attempt(message))


def _task(text: str, attempt: str, answer: str = "") -> Task:
    if late := cue("names_the_question").fullmatch(attempt):
        named = _task(f"{text} {late['question']}", "")
        if named.known:
            return replace(named, answer=answer, attempt=late["attempt"])
    sentences = [each for each in map(_unframed, _sentences(text)) if each]
    if found := _question_in(sentences):
        return _claim_in(found[0]) or Task(_bare(*found), answer, attempt, found[1])
    if claim := _claim_in(" ".join(sentences)):
        return claim
    if not (attempt or answer) and sentences and cue("shows_a_sum").search(sentences[-1]):
        if len(sentences) == 1:
            return Task(sentences[0], attempt=sentences[0])
        attempt, sentences = sentences[-1], sentences[:-1]
    if _is_a_story(story := " ".join(sentences)):
        return Task(story, answer, attempt)
    if cue("shows_a_sum").search(attempt) and any(cue(key).search(story) for key in ("amount", "hints_at_a_story")):
        return Task(f"{story} {attempt}", answer, attempt)
    return _claim_in(attempt) or Task(answer=answer, attempt=attempt)


def _claim_in(text: str) -> Task | None:
    """ "Is 3(x + 2) = 3x + 2?" offers the right side as an answer to the left. It does not ask for x."""
    if not (claim := cue("claims").fullmatch(text.strip())):
        return None
    left, right = (set(re.findall("[a-zA-Z]", claim[side])) for side in ("left", "right"))
    known = _read(claim["left"]) if left == right else None
    return Task(claim["left"], attempt=claim["right"], known=known) if known else None


def _sentences(text: str) -> list[str]:
    return [each for line in text[: 2 * MAX_QUESTION].splitlines() for each in split_sentences(line.strip())]


def _reports_a_try(sentence: str) -> bool:
    did = cue("student_did").search(sentence)
    return bool(did and cue("is_a_note").match(sentence) and not cue("only_supposed").search(sentence, 0, did.start()))


def _unframed(sentence: str) -> str:
    """Without the words that only bring the question in. Nothing is left of a remark about the student."""
    is_a_note = cue("is_a_note").match(sentence) and not cue("goes_on").match(sentence)
    if lead := cue("leads_in").match(sentence):
        rest = sentence[lead.end() :]
        for gerund, verb in words("evaluation/server/cues")["verbs"].items():
            rest = re.sub(rf"(?i)^{gerund}\b", verb, rest)
        if _read(short := cue("trails_off").sub(lambda tail: tail[0] if _matters(tail[0]) else "", rest)):
            return short
        if lead[0].rstrip().endswith(":") or (is_a_note and _matters(rest)):
            return rest
    return "" if is_a_note and not cue("sets_work").search(sentence) else sentence


def _question_in(sentences: list[str]) -> tuple[str, Kind] | None:
    """The most that the tutor reads whole, when only small talk is left out."""
    for question in _trimmed(sentences):
        if known := _read(question):
            return question, known
    text = " ".join(sentences)
    if not cue("has_signs").search(text) or cue("other_subjects").search(text):
        return None
    if "=" in text:
        # Beside an equation, "they subtracted 5" is about the student, and no part of a story.
        text = " ".join(each for each in sentences if "=" in each or not cue("goes_on").match(each))
    for question in _trimmed(cue("labels").sub("", text).split()):
        if (known := _read(question := question.strip(",:"))) and known.line:
            return question, known
    return None


def _trimmed(pieces: list[str]) -> Iterator[str]:
    """The pieces that matter, with fewer and fewer of those on each side."""
    if needed := [place for place, piece in enumerate(pieces) if _matters(piece)]:
        for start in range(needed[0] + 1)[-_MOST_TRIMMED:]:
            for end in range(len(pieces), needed[-1], -1)[-_MOST_TRIMMED:]:
                yield " ".join(pieces[start:end])


def _matters(text: str) -> bool:
    return any(cue(key).search(cue("labels").sub("", text)) for key in ("amount", "matters"))


def _bare(question: str, known: Kind) -> str:
    """The tutor says a question back, so words that add nothing to its maths are dropped."""
    maths = in_local_notation(known.line)
    return maths if (alone := _read(maths)) and alone.spec == known.spec else question


def _is_a_story(text: str) -> bool:
    amounts = len(cue("amount").findall(cue("labels").sub("", text)))
    is_prose = len(re.findall(r"[^\W\d]{2,}", text)) > 2 and not cue("other_subjects").search(text)
    return is_prose and amounts + bool(cue("asks").search(text)) > 1


def _read(text: str) -> Kind | None:
    return read_question(to_canonical(text)) if 0 < len(text) <= MAX_QUESTION else None
