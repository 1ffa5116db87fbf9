"""How each average and each measure of spread is found from a list of numbers."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from statistics import mean, median, multimode

from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.values import styles

Values = Sequence[Fraction]
MOST_IN_A_TABLE = 1000


def number(value: Fraction | int) -> str:
    """Bracketed, to stand anywhere in a formula."""
    return f"({styles.written(Fraction(value))})"


def added(values: Iterable[Fraction | int]) -> str:
    return " + ".join(map(number, values))


def middle_of(values: Values) -> str:
    """As they stand, in order or not."""
    half, is_odd = divmod(len(values), 2)
    return number(values[half]) if is_odd else f"({added(values[half - 1 : half + 1])}) ÷ 2"


def quartiles(values: Values) -> list[tuple[Fraction, Fraction]]:
    """By each usual convention. The first leaves the median out of both halves, as most schools do."""
    ordered, count = sorted(values), len(values)

    def at(place: Fraction) -> Fraction:
        below = int(place)
        return ordered[below - 1] + (place - below) * (ordered[min(below, count - 1)] - ordered[below - 1])

    halves = [(median(ordered[:size]), median(ordered[-size:])) for size in (count // 2, (count + 1) // 2)]
    return [*halves, (at(Fraction(count + 1, 4)), at(Fraction(3 * (count + 1), 4)))]


def for_a_list(wanted: str, values: Values) -> list[Formula]:
    ordered, count = sorted(values), len(values)
    others = _other_averages(values, wanted)
    lower, upper = ordered[: count // 2], ordered[-(count // 2) :]
    spread = f"{number(ordered[-1])} − {number(ordered[0])}"
    match wanted:
        case "mean":
            return _mean(values, "mean", **others)
        case "median":
            step = "middle_value" if count % 2 else "middle_pair"
            pair = ordered[(count - 1) // 2 : count // 2 + 1]
            also = (*map(number, pair), added(pair), f"{count + 1} ÷ 2", str(count))
            slips = {"not_put_in_order": middle_of(values), "repeats_dropped": middle_of(sorted(set(values)))}
            slips |= {"one_of_the_middle_pair": number(pair[0]), "later_of_the_middle_pair": number(pair[-1])}
            return [
                Formula("median", middle_of(ordered), step, also, **slips, **others, position_given=f"{count + 1} ÷ 2")
            ]
        case "range":
            slips = {"not_put_in_order": number(abs(values[-1] - values[0])), "largest_given": number(ordered[-1])}
            slips["sign_lost_in_range"] = f"{number(ordered[-1])} + {number(ordered[0])}"
            return [Formula("range", spread, "range", (number(ordered[0]), number(ordered[-1])), **slips, **others)]
        case "deviation":
            distances = [abs(value - mean(values)) for value in values]
            return [
                *_mean(values, "mean"),
                Formula(
                    "apart", added(distances), "distances", list(map(number, distances)), distances_given_signs="0"
                ).after("mean"),
                Formula("deviation", f"apart ÷ {count}", "mean_distance", total_not_shared="apart", mean_given="mean"),
            ]
        case "lower" | "upper" | "interquartile" if count > 3:
            middle = (middle_of(ordered),)
            return [
                Formula(
                    "lower",
                    middle_of(lower),
                    "lower_quartile",
                    middle,
                    not_put_in_order=middle_of(values[: count // 2]),
                    other_quartile_given=middle_of(upper),
                ),
                Formula(
                    "upper",
                    middle_of(upper),
                    "upper_quartile",
                    middle,
                    not_put_in_order=middle_of(values[-(count // 2) :]),
                    other_quartile_given=middle_of(lower),
                ),
                Formula("interquartile", "upper − lower", "between_quartiles", range_given=spread),
            ]
    raise Declined


def _mean(values: Values, name: str, **slips: str) -> list[Formula]:
    count, without_zeros = len(values), sum(map(bool, values))
    return [
        Formula("total", added(values), "add_values", [added(values[:end]) for end in range(2, count)] + [str(count)]),
        Formula(
            name,
            f"total ÷ {count}",
            "share_total",
            total_not_shared="total",
            **slips,
            zero_not_counted=f"total ÷ {without_zeros}",
            values_miscounted=f"total ÷ {count - 1}",
            total_halved="total ÷ 2",
            only_last_value_divided=f"{added(values)} ÷ {count}",
        ),
    ]


def _other_averages(values: Values, wanted: str) -> dict[str, str]:
    modes = multimode(values)
    found = {"mean": mean(values), "median": median(values), "range": max(values) - min(values)}
    found |= {"mode": modes[0]} if len(modes) == 1 else {}
    return {f"{name}_given": number(value) for name, value in found.items() if name != wanted}


def mode_of(values: Values) -> Formula:
    """Where there is just one."""
    (mode, times), *_ = Counter(values).most_common()
    slips = {"frequency_given": str(times), **_other_averages(values, "mode"), "largest_given": number(max(values))}
    return Formula("mode", number(mode), "mode", **slips)


def for_a_table(wanted: str, counts: dict[Fraction, int]) -> list[Formula]:
    values = [value for value, times in sorted(counts.items()) for _ in range(times)]
    products = [f"{number(value)} × {times}" for value, times in counts.items()]
    frequencies = list(map(Fraction, counts.values()))
    match wanted:
        case "mean":
            slips = {"divided_by_the_rows": f"total ÷ {len(counts)}", "total_not_shared": "total"}
            slips |= {
                "frequencies_ignored": number(mean(counts)),
                "frequencies_used_as_values": number(mean(frequencies)),
            }
            return [
                Formula("total", " + ".join(products), "add_rows", products),
                Formula("count", added(frequencies), "add_frequencies"),
                Formula("mean", "total ÷ count", "share_total", **slips),
            ]
        case "median":
            slips = {
                "frequencies_ignored": number(median(counts)),
                "frequencies_used_as_values": number(median(frequencies)),
            }
            also = [added(frequencies[:end]) for end in range(1, len(counts) + 1)] + [
                f"{len(values) + more} ÷ 2" for more in (0, 1)
            ]
            return [
                Formula(
                    "median",
                    middle_of(values),
                    "middle_of_table",
                    also,
                    **slips,
                    position_given=f"{len(values) + 1} ÷ 2",
                )
            ]
        case "range":
            slip = number(max(frequencies) - min(frequencies))
            return [
                Formula(
                    "range", f"{number(values[-1])} − {number(values[0])}", "range", frequencies_used_as_values=slip
                )
            ]
    raise Declined
