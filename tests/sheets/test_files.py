from random import Random

import pytest

from tests.sheets.made import (
    draft_of,
    equation,
    keys_of,
    maths,
    paragraph,
    pdf,
    printed,
    ruled,
    run,
    table,
    word,
    zipped,
)
from tutoros_tui.errors import TutorError

RAISED = '<w:vertAlign w:val="superscript"/>'
HALF = maths("f", num="1", den="2")
DRAWING = "<w:r><w:drawing/></w:r>"
SCAN = "q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q "


@pytest.mark.parametrize(
    ("content", "key"),
    [
        (equation(maths("f", num="x+1", den="2"), "=4"), "x = 7"),
        (equation(maths("f", num="12", den="2x"), "=3"), "x = 2"),
        (equation(HALF, "x=4"), "x = 8"),
        (equation("2", HALF, "+", HALF), "3"),
        (equation("3÷", HALF), "6"),
        (equation(maths("f", num="3", den=HALF)), "6"),
        (equation(maths("sSup", e=maths("d", e=HALF), sup="2")), "1/4"),
        (equation(maths("sSup", e="2", sup="1+2")), "8"),
        (equation(maths("rad", deg="", e="9+16")), "5"),
        (run("3x") + run("2", RAISED) + run(" + 2x") + run("2", RAISED), "5x²"),
        (run("10") + run("-", RAISED) + run("1", RAISED) + run(" × 20"), "2"),
        (run("2 ") + run("3", RAISED) + run("/") + run("4", RAISED.replace("super", "sub")) + run(" × 4"), "11"),
        (run("6 ") + '<w:r><w:sym w:font="Symbol" w:char="F0B8"/></w:r>' + run(" 2"), "3"),
        (run("1 + ") + f"<w:del>{run('5')}</w:del><w:ins>{run('2')}</w:ins>" + run("9", "<w:vanish/>"), "3"),
        (equation("1+0.", maths("acc", e="3")), None),
        (run("2 + 3") + "<w:r><w:object/></w:r>", None),
        (run("2 + 3") + DRAWING, None),
    ],
)
def test_words_maths_is_read_or_queried(content, key):
    assert keys_of(word(paragraph(content, 0))) == {"1": key}


def test_words_own_numbering_and_tables_are_read():
    blocks = [paragraph(DRAWING), paragraph("Week 3"), paragraph("Factorise", 0), paragraph("6x + 9", 1)]
    blocks += [paragraph("4x + 8", 1), paragraph("Solve", 0), paragraph("2x = 8", 1)]
    blocks += [table(["3", "1 + 2", "4", "2 + 3"]), paragraph("Answers"), table(["2a", "4"], ["4", "6"])]
    assert keys_of(word(*blocks)) == {"1a": "3(2x + 3)", "1b": "4(x + 2)", "2a": "x = 4", "3": "3", "4": None}


def test_a_pdfs_powers_and_fractions_are_found_by_where_they_sit():
    page = printed(50, 700, "1. 3x") + printed(80, 704, "2", 7) + printed(90, 700, "+ 2x") + printed(114, 704, "2", 7)
    page += printed(50, 660, "2.") + printed(70, 667, "x+1") + ruled(69, 89, 663) + printed(76, 653, "2")
    page += printed(95, 660, "= 4") + printed(290, 20, "1")
    assert keys_of(pdf(page)) == {"1": "5x²", "2": "x = 7"}


def test_a_pdfs_diagram_is_queried_and_its_labels_are_no_questions():
    triangle = "60 600 m 200 600 l 120 680 l h S " + printed(75, 605, "50") + printed(170, 605, "40")
    page = printed(50, 700, "1. Find x.") + triangle + printed(50, 560, "2. 1 + 1")
    assert keys_of(pdf(page)) == {"1": None, "2": "2"}


def test_a_pdfs_columns_are_read_in_turn_and_its_running_header_once():
    left, right = ["1. Share £60 in the", "ratio 2:3.", "2. 1 + 1"], ["3. Round 3.456 to 1", "decimal place."]
    header = printed(50, 770, "Year 8 revision")
    first = "".join(printed(at, 700 - 12 * n, t) for at, col in ((50, left), (320, right)) for n, t in enumerate(col))
    keys = keys_of(pdf(header + first + printed(320, 600, "4. Find 15%"), header + printed(50, 700, "5. 2 + 2")))
    assert [keys[label] for label in "1235"] == ["£24 and £36", "2", "3.5", "4"]


UNUSABLE = {
    "damaged or cut short": [word(paragraph("2x = 4"))[:3000], b"%PDF-1.4\nnothing"],
    "only pictures": [word(paragraph("My sheet"), paragraph(DRAWING)), pdf(SCAN), b"\x89PNG\r\n"],
    "too much text": [b"1 + 1\n" * 501, b"x" * 2_000_000, zipped({"word/document.xml": " " * 11_000_000})],
    "more than 40 pages": [pdf(*[""] * 41)],
    "old Office": [b"\xd0\xcf\x11\xe0"],
    "not a Word": [zipped({"content.xml": ""}), b"{\\rtf1 2x = 4}"],
    "no questions": [b"", word(paragraph("Notes for the cover teacher"))],
}


@pytest.mark.parametrize("cause", UNUSABLE)
def test_a_file_that_cannot_be_used_is_named_with_the_cause(cause):
    for data in UNUSABLE[cause]:
        with pytest.raises(TutorError, match=f"^sheet: .*{cause}"):
            draft_of(data)


@pytest.mark.parametrize("kind", ["text", "word", "pdf"])
def test_a_spoilt_file_is_read_or_refused_and_never_crashes(kind):
    text = b"Sheet\nSolve:\n1. a) 2x = 4  b) 3y = 9 [2]\n(i) 1 + 1 (3)\nAnswers\n1a) 2"
    whole = {"text": text, "word": word(paragraph("2x = 4", 0)), "pdf": pdf(printed(50, 700, "1. 2x = 4"))}[kind]
    chance = Random(0)
    for _ in range(40):
        data = bytearray(whole)
        for _ in range(3):
            data[chance.randrange(len(data))] = chance.choice(b"()\n\t .1ai#:\xff")
        try:
            assert draft_of(bytes(data)).questions
        except TutorError as error:
            assert str(error).startswith("sheet: ")
