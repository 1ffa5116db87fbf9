"""Simulated terms through the real tutor: who masters what, how soon, and how well placement finds a level.

python -m tests.benchmarks.term [--pupils N] [--days N] [--placements N] [--seed N]

With `--pupils 0` it measures placement alone.
"""

import argparse
from collections import Counter
from random import Random
from statistics import mean

from tests.sittings.made_up import Clock, answer
from tutoros_tui.curriculum.card import YEARS
from tutoros_tui.curriculum.library import Library
from tutoros_tui.kernel.goals import goal_in
from tutoros_tui.learner.map import foundations_first
from tutoros_tui.learner.placement import Placement
from tutoros_tui.settings import BUILT_IN_LESSONS, Settings
from tutoros_tui.sittings.home.model import Home
from tutoros_tui.sittings.school import School
from tutoros_tui.tutor import Tutor

# A pupil yields messages for one problem. Whoever runs out of them skips it.


def knower(tutor, chance):
    for _ in tutor.state.work.problem.parts:
        yield answer(tutor)


def one_guess(tutor, chance):
    """The cleverest way to guess: once, so that nothing is noticed, and then on to the next."""
    for _ in tutor.state.work.problem.parts:
        options = goal_in(tutor.state.work).options
        yield chance.choice(options) if options else str(chance.randint(1, 12))


def counter(tutor, chance):
    for _ in tutor.state.work.problem.parts:
        yield from goal_in(tutor.state.work).options or map(str, range(1, 13))


def hint_drainer(tutor, chance):
    """Takes every hint there is, and is then generously given the answer."""
    for _ in tutor.state.work.problem.parts:
        yield from ["hint"] * chance.randint(1, 5)
        yield answer(tutor)


def demander(tutor, chance):
    yield from ("just tell me", "hint", "hint", "tell me the answer")
    yield from knower(tutor, chance)


def work_one(tutor, pupil, chance):
    finished = len(tutor.state.finished)
    if tutor.state.guess and tutor.state.guess.made is None:
        tutor.say(tutor.state.guess.options[0])
    for message in pupil(tutor, chance):
        tutor.say(message)
        if len(tutor.state.finished) > finished:
            return
    tutor.say("skip")


def term(library, pupil, seed, days):
    """A sitting each school day. Half are what Next up says, and half are any lesson at all. Returns the map."""
    clock, chance = Clock(), Random(seed)
    school = School(Settings(), library, clock=clock).for_one_tutor()
    for day in range(days):
        place = Home(school).next_up.offer.leads_to
        if place == "review":
            sitting = school.review(seed)
        elif callable(place) and chance.random() < 0.5:
            sitting = place(school, seed)
        else:
            sitting = school.lesson(chance.choice(list(library.cards)), seed)
        tutor = Tutor(school, sitting)
        while tutor.state.work:
            work_one(tutor, pupil, chance)
        clock.wait(days=3 if day % 5 == 4 else 1)
    return school.map()


def problems_to_master(library, lesson, seed, first=knower, most=15):
    """How many problems a pupil who knows the skill needs, in real lessons. `first` does the first of them."""
    school, chance = School(Settings(), library).for_one_tutor(), Random(seed)
    tutor = None
    for count in range(1, most + 1):
        if not tutor or not tutor.state.work:
            tutor = Tutor(school, school.lesson(lesson, seed))
        work_one(tutor, knower if count > 1 else first, chance)
        if tutor.mastery == "mastered":
            return count
    return None


# Made-up knowledge, by rules unlike the one that placement assumes. Each respects the hard prerequisites.


def grown_at_random(cards, chance):
    known = set()
    for _ in range(chance.randint(0, len(cards))):
        ready = [name for name in cards if name not in known and known.issuperset(cards[name].needs)]
        known.add(chance.choice(ready))
    return known


def taught_in_order(cards, chance):
    """Got so far down the list, and missed a tenth of it."""
    taught = [name for name in list(cards)[: chance.randint(0, len(cards))] if chance.random() > 0.1]
    return _resting_on_needs(cards, taught)


def uneven_strands(cards, chance):
    level, taught = chance.random(), []
    for strand in dict.fromkeys(card.strand for card in cards.values()):
        names = [name for name in cards if cards[name].strand == strand]
        taught += names[: max(0, round(len(names) * (level + chance.uniform(-0.3, 0.5))))]
    return _resting_on_needs(cards, taught)


# Pupils in a school year. Each rule gives the year and what is known.


def in_a_year(cards, chance):
    """Part of the way through a year, ahead or behind in each strand, and has lost a tenth of what was taught."""
    year, taught = chance.choice(YEARS), []
    reached = year + chance.random() + chance.gauss(-0.3, 0.6)
    for strand in dict.fromkeys(card.strand for card in cards.values()):
        level = reached + chance.gauss(0, 0.5)
        names = [name for name in cards if cards[name].strand == strand]
        taught += [
            name for name in names if (cards[name].year or 9) + chance.random() < level and chance.random() > 0.1
        ]
    return year, _resting_on_needs(cards, taught)


def taught_in_blocks(cards, chance):
    """The school takes each year's strands in its own order. The pupil missed a block or two, and forgets a little."""
    year = chance.choice(YEARS)
    blocks = list(dict.fromkeys((card.year or 9, card.strand) for card in cards.values()))
    chance.shuffle(blocks)
    this_year = [block for block in blocks if block[0] == year]
    met = [block for block in blocks if block[0] < year] + this_year[: chance.randint(0, len(this_year))]
    met = met[chance.randint(0, 2) :]
    taught = [name for name, card in cards.items() if (card.year or 9, card.strand) in met and chance.random() > 0.05]
    return year, _resting_on_needs(cards, taught)


def learnt_what_stuck(cards, chance):
    """Was taught all of the years so far. A lesson stuck less often if what it builds on had not."""
    year, grasp, through, known = chance.choice(YEARS), chance.uniform(0.8, 1), chance.random(), set()
    for name in foundations_first(cards):
        card = cards[name]
        is_taught = (card.year or 9) < year or (card.year == year and chance.random() < through)
        shaky = sum(other not in known for other in card.helped_by)
        if is_taught and known.issuperset(card.needs) and chance.random() < grasp * 0.5**shaky:
            known.add(name)
    return year, known


def far_from_their_year(cards, chance):
    """Gives a year that has nothing to do with what they know."""
    return chance.choice(YEARS), in_a_year(cards, chance)[1]


def _resting_on_needs(cards, taught):
    known = set()
    for name in foundations_first(cards):
        if name in taught and known.issuperset(cards[name].needs):
            known.add(name)
    return known


def place(placement, known, chance, slip=0.1, luck=0.05):
    """The share of lessons classed rightly, and the number of questions."""
    answers = []
    while lesson := placement.next_lesson(answers):
        answers.append((lesson, chance.random() < (1 - slip if lesson in known else luck)))
    return mean(taken == (name in known) for name, taken in placement.known(answers).items()), len(answers)


WITH_A_YEAR = (in_a_year, taught_in_blocks, learnt_what_stuck, far_from_their_year)
WITH_NO_YEAR = (grown_at_random, taught_in_order, uneven_strands)


def placed(cards, rule, count, seed):
    chance, placements = Random(f"{rule.__name__} {seed}"), {year: Placement(cards, year) for year in (*YEARS, None)}
    pupils = [rule(cards, chance) if rule in WITH_A_YEAR else (None, rule(cards, chance)) for _ in range(count)]
    shares, questions = zip(*(place(placements[year], known, chance) for year, known in pupils), strict=True)
    by_year = mean(
        ((cards[name].year or 9) < (year or 9)) == (name in known) for year, known in pupils for name in cards
    )
    return (
        f"placement, {rule.__name__}: {mean(shares):.1%} of lessons right (by year alone {by_year:.1%}), "
        f"{mean(share >= 0.8 for share in shares):.0%} of pupils at 80% or more, "
        f"{mean(questions):.0f} questions and at most {max(questions)}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("--pupils", 5), ("--days", 60), ("--seed", 0), ("--placements", 100)):
        parser.add_argument(name, type=int, default=default)
    given, library = parser.parse_args(), Library([BUILT_IN_LESSONS])
    cards = library.cards
    print(f"{len(cards)} lessons")

    for pupil in (one_guess, counter, hint_drainer, demander, knower) if given.pupils else ():
        maps = [term(library, pupil, seed, given.days) for seed in range(given.pupils)]
        standings = [standing for lessons in maps for standing in lessons.standings.values()]
        print(
            f"{pupil.__name__:13} {given.pupils} terms, {sum(s.attempts for s in standings)} problems: "
            f"{sum(s.ever_mastered for s in standings)} ever mastered, {sum(s.retained for s in standings)} retained"
        )

    for title, first in (("knows it", knower), ("knows it, but takes hints on the first problem", hint_drainer)):
        if not given.pupils:
            break
        needed = {(name, seed): problems_to_master(library, name, seed, first) for name in cards for seed in range(3)}
        slow = sorted({name for (name, _), count in needed.items() if not count or count > 4})
        print(f"{title}: problems to mastery {dict(Counter(needed.values()))}; over four in {slow or 'no lesson'}")

    for rule in (*WITH_A_YEAR, *WITH_NO_YEAR) if given.placements else ():
        print(placed(cards, rule, given.placements, given.seed))


if __name__ == "__main__":
    main()
