"""Random maths, as text, for the property tests."""

from hypothesis import strategies as st

wholes = st.integers(0, 30).map(str)
counting = st.integers(1, 12).map(str)
numbers = st.one_of(
    wholes,
    counting.map("(-{})".format),
    st.builds("({}/{})".format, counting, counting),
    st.builds("{}.{}".format, wholes, counting),
)
school_numbers = numbers | st.builds("({} {}/{})".format, counting, counting, counting) | counting.map("{}%".format)


def joined(template, *parts):
    return st.builds(template.format, *parts)


def linear(letter="x"):
    def grown(inner):
        return st.one_of(
            joined("{} + {}", inner, inner),
            joined("{} - ({})", inner, inner),
            joined("{}*({})", numbers, inner),
            joined("({})/{}", inner, counting),
        )

    return st.recursive(numbers | st.just(letter) | joined("{}*" + letter, numbers), grown, max_leaves=4)


def expressions(letters=""):
    def grown(inner):
        templates = ("{} + {}", "{} - {}", "{} * {}", "({})({})", "({})/({})", "{} ÷ ({})", "-({} - {})")
        return st.one_of(
            *(joined(shape, inner, inner) for shape in templates), joined("({})^{}", inner, st.integers(-2, 3))
        )

    named = joined("{}{}", counting | st.just(""), st.sampled_from(letters)) if letters else st.nothing()
    return st.recursive(school_numbers | named, grown, max_leaves=5)


signs = st.sampled_from(["=", "=", "<", ">="])
relations = joined("{} + 2*x {} {}", linear(), signs, linear())
