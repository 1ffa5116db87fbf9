"""Each yields the line with its slip undone. They are tried only when nothing more specific explains it."""

import re
from collections.abc import Iterator

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.questions.near_misses import AnyFinish

RANK = 99
_MOST_NUMBERS = 4
_NUMBER = re.compile(r"(?<![\w.^/√])(?<![\^/√]\()(?:(?P<sign>[-−+]) ?)?(?P<size>[0-9][0-9.]*)")


def _numbers_in(finish: AnyFinish) -> list[re.Match[str]]:
    found = list(_NUMBER.finditer(re.sub(r"(?<=\w)(?=[-−+])", " ", finish.typed)))
    return found if 1 < len(found) <= _MOST_NUMBERS else []


def _rewritten(numbers: list[re.Match[str]], new: list[str]) -> str:
    text = numbers[0].string
    for number, written in reversed(list(zip(numbers, new, strict=True))):
        text = text[: number.start()] + written + text[number.end() :]
    return text


def _turned(number: re.Match[str]) -> str:
    is_a_later_term = re.search(r"(?:\b[^\W\d]|[\d)²³]\w?) ?$", number.string[: number.start()])
    return f"{'+ ' * bool(is_a_later_term) if number['sign'] in ('-', '−') else '−'}{number['size']}"


@rule(AnyFinish)
def sign_wrong_in_the_answer(finish: AnyFinish) -> Iterator[str]:
    numbers = _numbers_in(finish)
    for wrong in (*([number] for number in numbers), numbers[-2:], numbers) if numbers else ():
        yield _rewritten(numbers, [_turned(number) if number in wrong else number[0] for number in numbers])


@rule(AnyFinish)
def numbers_changed_places(finish: AnyFinish) -> Iterator[str]:
    if len(numbers := _numbers_in(finish)) == 2:
        yield _rewritten(numbers, [number[0] for number in reversed(numbers)])
