"""Finds a sheet's answers section, and gives each answer to its question."""

import re
from collections import defaultdict
from dataclasses import replace

from tutoros_tui.curriculum.sheets.cells import NUMBER, Cell, cells_in
from tutoros_tui.curriculum.sheets.sheet import Question, Sheet, pattern
from tutoros_tui.curriculum.sheets.wording import is_heading, without_marks


def parted(lines: list[Cell]) -> tuple[list[Cell], list[Cell]]:
    """The lines of the questions, and of the answers."""
    for place, line in enumerate(lines[1:], 1):
        text = line.text.strip("#* \t")
        if found := pattern("answers_in_line").match(text):
            return lines[:place], [replace(line, text=text[found.end() :]), *lines[place + 1 :]]
        if pattern("answers").fullmatch(text):
            return lines[:place], lines[place + 1 :]
    return lines, []


def with_answers(sheet: Sheet, lines: list[Cell]) -> Sheet:
    """An answer that could belong to either of two questions is given to neither."""
    answers = _answers(lines, sheet.title)
    questions, matched = list(sheet.questions), _matched(sheet.questions, answers)
    matched = {place: answer for place, answer in matched.items() if not pattern("no_key").search(answer.text)}
    for place, answer in matched.items():
        questions[place] = replace(questions[place], answer=_result(answer.text, questions[place].text))
    stray = [f"{answer.label} {answer.text}".strip() for answer in answers if answer not in matched.values()]
    return replace(sheet, questions=questions, stray_answers=stray)


def _answers(lines: list[Cell], title: str) -> list[Question]:
    answers, section = list[Question](), ""
    path: dict[int, str] = {}
    for cell in cells_in(lines, crowded=True):
        text = " ".join(without_marks(cell.text)[0].strip("# ").split())
        if cell.level is not None:
            path = {level: label for level, label in path.items() if level < cell.level} | {cell.level: cell.label}
        elif found := pattern("section").match(text):
            section, path, text = found[0], {}, text[found.end() :]
            text = "" if is_heading(text) else text
        elif text == title or pattern("furniture").fullmatch(text):
            continue
        is_waiting = bool(path) and not any(each.label == "".join(path.values()) for each in answers[-1:])
        if text:
            label = "".join(path.values()) if cell.label or (is_waiting and NUMBER in path) else ""
            answers.append(Question(cell.line, label, text, section=section))
    return answers


def _matched(questions: list[Question], answers: list[Question]) -> dict[int, Question]:
    labels = {each.label for each in questions} - {""}
    if labels.isdisjoint(each.label for each in answers):
        return dict(enumerate(answers)) if len(answers) == len(questions) else {}
    by_section = {_named(each.section) for each in answers} <= {_named(each.section) for each in questions} - {""}
    places, given = defaultdict(list), defaultdict(list)
    for place, each in enumerate(questions):
        places[_named(each.section) * by_section, each.label].append(place)
    for each in answers:
        given[_named(each.section) * by_section, each.label].append(each)
    even = (key for key in given if key[1] and len(given[key]) == len(places[key]))
    return {place: answer for key in even for place, answer in zip(places[key], given[key], strict=True)}


def _named(section: str) -> str:
    return re.sub(r"\W", "", section).lower()


def _result(answer: str, question: str) -> str:
    """A key may say the question again before its answer."""
    rest = answer.removeprefix(question)
    is_repeated = rest != answer and bool(re.match(r" *[=→⇒,:]| +[^\W\d] *=", rest))
    return (rest.lstrip(" =→⇒,:") if is_repeated else answer).removesuffix(".") if "..." not in answer else answer
