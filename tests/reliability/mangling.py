"""Seeded ways to spoil a line, a file, a TOML text or a JSON value."""

import json
import re

PIECES = (
    *"0123456789xxxyn+-*/^()=<>.,:%  ",
    *"−×÷≤≥≠√²³½¾°£$π|!?[]{}\\_'\"&;~\t\n\x00\x1b\u200b\u202e\u0301٣５①😀\ud800",
    *("0", "1", "-1", "/0", "^0", "^-1", "^12", "^x", "^(1/2)", "**", "sqrt(", "sqrt", "1/2", "2 1/2", "0.", ".5"),
    *("1,000", "1e9", "9" * 30, "9" * 61, "0.000000001", "(x+1)", "(x-x)", "x/x", "<=", ">=", "==", "=>", "0:0"),
    *(" or ", " and ", " so ", " of ", " N", " left", " cm", " cm^2", " degrees", " kg", " m/s", "\\frac{", "{0}"),
)
TALK = (
    *("hint", "idk", "why", "yes", "no", "ok", "skip", "example", "another way", "show me the step", "draw it", ""),
    *("just tell me the answer", "you're wrong", "is it #?", "I got # because # + # = #", "A", "b", "the third one"),
    *("subtract # from both sides", "divide by #", "multiply both sides by #", "add #x", "what is a coefficient"),
    *("# N left", "# degrees", "#%", "£#", "#:#", "# and #", "x = #", "y = #x + #", "# # / #", "minus twenty one"),
    *("three and a half", "one million billion", "easier", "harder", "undo", "say that again", "no solution", "#"),
)
SPANISH_TALK = (
    *("pista", "no sé", "¿por qué?", "sí", "no", "vale", "saltar", "un ejemplo", "de otra forma", "dibújalo", "", "b"),
    *("dime la respuesta", "te equivocas", "¿es #?", "me da # porque # + # = #", "resto # a los dos lados", "#"),
    *("divido entre #", "qué es un coeficiente", "# grados", "#,# €", "#.###", "# : #", "(#,#; #)", "# y #", "sen #"),
    *("tres y medio", "menos veintiuno", "dos tercios", "mil millones", "más fácil", "no tiene solución", "x = #,#"),
)
ANSWERS = (
    *("#", "#.#", "#/#", "# #/#", "#%", "£#.#", "#p", "# cm", "# m^2", "# km/h", "#°", "# hours # minutes", "#:# pm"),
    *(
        "#:#",
        "#:#:#",
        "1:#",
        "# and #",
        "#, #, #",
        "(#, #)",
        "(#, #), (#, #)",
        "x = # or x = #",
        "x = ±#",
        "x = #, y = #",
    ),
    *(
        "#π",
        "#√#",
        "# + √#",
        "# × 10^#",
        "# × #^#",
        "0.#...",
        "# r #",
        "# in #",
        "y = #x + #",
        "#n - #",
        "(x + #)(x - #)",
    ),
    *(
        "# <= x < #",
        "|x| = #",
        "# + # = #",
        "# ÷ # × #",
        "#% of #",
        "sin #",
        "tan^-1(#)",
        "about #",
        "yes",
        "let x = #",
    ),
)
_NUMBERS = ("0", "1", "-1", "2", "3", "5", "12", "180", "0.5", "1/3", "1000000", "9" * 59, "x", "1/0")
_SHAPES = (
    "{} + {}",
    "{} - {}",
    "{} - ({})",
    "({})({})",
    "3({})",
    "({})/({})",
    "({})/4",
    "({})^2",
    "({})^3",
    "sqrt({})",
)
_JSON = (
    None,
    True,
    -1,
    0,
    2,
    10**30,
    0.5,
    float("nan"),
    "",
    "x",
    "3x + = 1",
    "../up",
    "\ud800",
    [],
    [[]],
    {},
    {"a": 1},
)
_TOML = (
    *('""', '"x"', '"{"', '"{z}"', '"1/0"', '"9^9^9"', '"0..0"', '"9..1"', '"1..99999999999"', '"x = x"', '"x^2 = 2"'),
    *("0", "-1", "99999999999", "1.5", "nan", "inf", "true", "[]", "[[]]", '[""]', "[1]", "{}", "1970-01-01"),
)


def typed(chance, text):
    """The text after a few slips of the hand."""
    for _ in range(chance.choice((0, 1, 1, 2, 3, 8))):
        start = chance.randint(0, len(text))
        end = start + chance.choice((0, 0, 1, 3))
        piece = chance.choice((chance.choice(PIECES), chance.choice(PIECES), "", text[chance.randint(0, start) : end]))
        text = text[:start] + piece * chance.choice((1,) * 12 + (2, 15, 120)) + text[end:]
    return text


def grown(chance, depth):
    """An expression that reads, and may be anything else."""
    if not depth or chance.random() < 0.15:
        return chance.choice(("x", "x", "x", "2x", "y", "a", "7", "0.25", "12", "(-3)", "1 1/2", *_NUMBERS[:6]))
    shape = chance.choice(_SHAPES)
    return shape.format(*(grown(chance, depth - 1) for _ in range(shape.count("{}"))))


def renumbered(chance, text):
    return re.sub(
        r"\d+|#", lambda old: chance.choice(_NUMBERS) if old[0] == "#" or chance.random() < 0.3 else old[0], text
    )


def reworded(chance, text):
    """With a word dropped, doubled or moved."""
    words = text.split(" ")
    word = words.pop(chance.randrange(len(words)))
    for _ in range(chance.randrange(3)):
        words.insert(chance.randint(0, len(words)), word)
    return " ".join(words)


def edited_markup(chance, text):
    """With one element dropped or repeated, or one value replaced. It is mostly still well formed."""
    elements, values = r"(?=(<([\w:]+)[^<>]*?(?:/>|>.{0,400}?</\2>)))", r'(?:="|>)([^"<>]+)'
    for _ in range(chance.choice((1, 1, 3))):
        pattern = chance.choice((elements, values, r"(\b\d+\b)"))
        if found := list(re.finditer(pattern, text[:6000])):
            start, end = chance.choice(found).span(1)
            old = text[start:end]
            news = ("", old * 3) if pattern is elements else ("", "XFD9", typed(chance, old), *_NUMBERS)
            text = text[:start] + chance.choice(news) + text[end:]
    return text


def spoilt(chance, data):
    """The bytes after a bad disk, a pulled stick or a careless editor."""
    start = chance.randint(0, len(data))
    return chance.choice(
        (
            data[:start],
            data[start:],
            data[:start] + bytes(len(data) - start),
            data[:start] + chance.randbytes(3) + data[start + 3 :],
            data[:start] + data[start + 1 :],
            data + data,
        )
    )


def edited_json(chance, data):
    """Still JSON, with one value replaced or taken out."""
    whole = json.loads(data)
    holder, key = chance.choice(list(_places(whole)))
    if chance.random() < 0.2:
        del holder[key]
    else:
        holder[key] = chance.choice(_JSON)
    return json.dumps(whole).encode()


def _places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])


def edited_toml(chance, text):
    """With one line dropped, or one value replaced or mistyped."""
    lines = text.splitlines()
    place = chance.choice([number for number, line in enumerate(lines) if line.strip()])
    line = lines[place]
    if values := list(re.finditer(r'"[^"]*"|\b\d+\b|true', line)):
        value = chance.choice(values)
        slip = json.dumps(typed(chance, value[0].strip('"')))
        line = (
            line[: value.start()]
            + chance.choice((slip, renumbered(chance, value[0]), chance.choice(_TOML)))
            + line[value.end() :]
        )
    lines[place] = chance.choice((line, line, line, ""))
    return "\n".join(lines)
