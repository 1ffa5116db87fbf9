"""Taking turns, and printing each figure beside its baseline."""

from collections import defaultdict
from statistics import median


def in_turns(rounds, *jobs):
    """The median of each named figure that the jobs give. Taking turns lets a busy machine slow them alike."""
    figures = defaultdict(list)
    for number in range(rounds):
        for job in jobs:
            for name, figure in job(number).items():
                figures[name].append(figure)
    return {name: median(values) for name, values in figures.items()}


def heading(title):
    print(f"\n{title}", flush=True)


def ratio(label, seconds, baseline, most=None):
    _row(
        label, f"{seconds * 1000:8.1f} ms {seconds / baseline:6.2f}x of {baseline * 1000:.1f}", seconds / baseline, most
    )


def amount(label, figure, unit, most):
    _row(label, f"{figure:8.2f} {unit}", figure, most)


def _row(label, shown, figure, most):
    verdict = f"{'met' if figure <= most else 'MISSED'} (at most {most})" if most else ""
    print(f"  {label:<52}{shown:<32}{verdict}".rstrip(), flush=True)
