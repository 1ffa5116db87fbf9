"""The whole course at a glance: each strand's lessons, year by year."""

from dataclasses import dataclass

from tutoros_tui.sittings.home.model import Home, Row
from tutoros_tui.sittings.wording import said


@dataclass(frozen=True)
class Course:
    years: list[int | None]
    """None stands for the lessons that name no year."""
    strands: dict[str, dict[int | None, list[Row]]]


def course_of(home: Home) -> Course:
    strands: dict[str, dict[int | None, list[Row]]] = {}
    for row in home.rows():
        strands.setdefault(row.strand, {}).setdefault(home.map.cards[row.lesson].year, []).append(row)
    years = {year for by_year in strands.values() for year in by_year}
    return Course(sorted(years, key=lambda year: (not year, year)), strands)


def year_name(year: int | None) -> str:
    return said("map.year", year=year, grade=year - 1) if year else said("map.any_year")


def in_words(home: Home) -> list[str]:
    course = course_of(home)

    def stretch(year: int | None, rows: list[Row]) -> str:
        mastered, placed = sum(bool(home.map[r.lesson].memory) for r in rows), sum(r.state == "placed" for r in rows)
        counts = said("map.stretch", year=year_name(year), mastered=mastered, total=len(rows))
        return counts + said("map.placed", count=placed) * bool(placed)

    return [
        f"{strand}. " + " ".join(stretch(year, by_year[year]) + "." for year in course.years if year in by_year)
        for strand, by_year in course.strands.items()
    ]
