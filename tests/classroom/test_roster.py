import pytest

from tests.sheets.made import ods, repeated, xlsx
from tutoros_tui.classroom.roster import read_roster, remarks_on, roster_in
from tutoros_tui.errors import TutorError

NAMES = ["Zoë Test", "José O'Sample", "Anne-Marie Example", "Zoë Test"]
ROWS = [name.split() for name in NAMES]


def names_in(data, **options):
    return (roster_in if isinstance(data, bytes) else read_roster)(data, **options).names


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_spreadsheet_reads_the_same_however_it_was_saved(encoding, separator, ending):
    body = [[str(number), last, first, "8A"] for number, (first, last) in enumerate(ROWS)]
    rows = [["Maths, autumn", "", "", ""], [], ["No.", "Surname", "First name", "Form"], *body[:2], [""] * 4, *body[2:]]
    text = ending.join(separator.join(f'"{cell}"' if "," in cell else cell for cell in row) for row in rows)
    assert names_in(text.encode(encoding)) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(NAMES),
        "Name\n" + "\n\n".join(NAMES) + "\n\n",
        "Class 8A\n" + "\n".join(NAMES) + "\nTotal: 4",
        "8B\n" + "\n".join(NAMES),
        ", ".join(NAMES),
        "\n".join(f"{number}. {name}" for number, name in enumerate(NAMES, 1)),
        "\n".join(f"- {name}\u00a0\u200b" for name in NAMES),
        "\n".join(f"{number}\t{name}\tF\tp{number}@example.org" for number, name in enumerate(NAMES)),
        "\n".join(",".join(row) for row in ROWS),
        "sep=;\nName;Vorname\n" + "\n".join(f"{last};{first}" for first, last in ROWS),
        "Student,Student Name,Parent name\n" + "\n".join(f"{n},{name},Someone" for n, name in enumerate(NAMES)),
        "name,year\n" + "\nname,year\n".join(f"{name},8" for name in NAMES),
        "Class,Name,Seen\n" + "\n".join(f"Year 8 maths,{name},09:30" for name in NAMES),
        "Name,Note\n" + "\n".join(f"{name},total: 3" for name in NAMES) + "\nTotal,4",
        "Students\nFirst,Last\n" + "\n".join(",".join(row) for row in ROWS),
        "Students\nName\n" + "\n".join(NAMES),
        "Room twelve\n" + "\n".join(",".join(row) for row in ROWS),
        "\n".join(NAMES).replace("ë", "e\u0308"),
    ],
)
def test_a_list_reads_the_same_however_it_was_laid_out(text):
    assert names_in(text) == NAMES


@pytest.mark.parametrize(
    "names",
    [
        ["Test, Zoë", "Sample, José"],
        ["Pupil 1", "Pupil 2", "Pupil 3"],
        ["王测试", "李样本"],
        ["Solo"],
        ["=1+1", "<b>x</b>", "=LINK(http://x)"],
    ],
)
@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_unusual_names_are_kept_as_written(names, heading):
    assert names_in((heading + "\n".join(names)).encode()) == names


def test_a_surname_is_not_taken_for_a_heading_or_a_total():
    assert names_in("Zoë,Test\nJo,Last\nAl,Child\nBo,List") == ["Zoë Test", "Jo Last", "Al Child", "Bo List"]


def test_a_row_that_was_left_out_is_shown():
    assert read_roster("Year 8 maths\nName\nZoë Test").left_out == ["Year 8 maths"]


def test_a_column_can_be_named_when_it_cannot_be_told():
    text = "Zoë,Test,Red\nJosé,Sample,Blue"
    with pytest.raises(TutorError, match="--column"):
        names_in(text)
    assert names_in(text, columns=["1", "2"]) == ["Zoë Test", "José Sample"]
    assert names_in("Who,Team\nZoë,Red", columns=["who"]) == ["Zoë"]


def test_another_encoding_can_be_named():
    assert names_in("Тест".encode("cp1251"), encoding="cp1251") == ["Тест"]


@pytest.mark.parametrize("data", [b"", b"Name\n\n", b"PK\x03\x04sheet", b"x" * 200, b"Pupil\n" + b"Zed Test\n" * 5001])
def test_what_is_no_roster_is_refused(data):
    with pytest.raises(TutorError):
        names_in(data)


@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_group_headings_and_colour_codes_are_no_part_of_a_class(heading):
    roster = read_roster(f"{heading}Boys\nSam Test\n\x1b[1;31mWei Li\x1b[0m\n\nGirls:\nAl Row\nTable 2\nBo Sample\n")
    assert (roster.names, len(roster.left_out)) == (["Sam Test", "Wei Li", "Al Row", "Bo Sample"], 3)


@pytest.mark.parametrize("text", ["Form\n8A\n8A", "Form\n8A\n8B", "8A\n8A\n8B"])
def test_a_file_with_no_names_makes_no_class(text):
    with pytest.raises(TutorError):
        names_in(text)


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_workbook_is_read_from_the_sheet_that_has_the_names(workbook):
    roster = roster_in(workbook({"Notes": [["Autumn term"]], "8A": [["8A maths"], ["Forename", "Surname"], *ROWS]}))
    assert roster.names == NAMES and "“8A”" in roster.note


def test_the_empty_rows_that_end_a_sheet_do_not_make_it_too_large():
    assert names_in(ods({"8A": [["Forename", "Surname"], *ROWS]}, below=repeated(1_048_000, 1024))) == NAMES


@pytest.mark.parametrize(
    ("data", "cause"),
    [(xlsx({"A": ROWS})[:200], "damaged"), (xlsx({"A": ROWS}, stray="XFD1048576"), "larger"), (ods({}), "No names")],
    ids=["cut short", "a stray cell", "empty"],
)
def test_a_workbook_that_cannot_be_used_is_refused_with_the_cause(data, cause):
    with pytest.raises(TutorError, match=cause):
        names_in(data)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Role\nAl Row,Student\nBo Sample,Pupil\nCy Other,Class teacher",
        "Name,Status\nAl Row,On roll\nCy Other,Leaver\nBo Sample,",
        "Name,Date of leaving\nAl Row,\nCy Other,1/9/2026\nBo Sample,",
        "Surname,Forename,Test\nMax marks,,20\nRow,Al,7\nSample,Bo,9\nMedian,,8",
        "STUDENT_LAST_NAME,Pupil's first name (legal)\nRow,Al\nSample,Bo",
        "Surname,Forename,Known as\nRow,Alan,Al Row\nSample,Bo,",
    ],
)
def test_a_roster_holds_only_current_pupils_with_whole_names(text):
    assert names_in(text) == ["Al Row", "Bo Sample"]


def test_an_encoding_that_was_assumed_is_named():
    assert "--encoding" in remarks_on(roster_in("Zoë Test".encode("mac-roman")))[0]
    assert not remarks_on(roster_in("Zoë Test".encode()))
