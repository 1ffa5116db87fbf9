"""Fuzz cases for the files that people bring."""

import io
import zipfile
from contextlib import suppress
from pathlib import Path

import tomli

from tests.reliability.fuzzed_talk import any_page, any_problem, any_question, converse, library, say
from tests.reliability.mangling import ANSWERS, edited_markup, edited_toml, renumbered, spoilt, typed
from tests.sheets import made
from tutoros_tui import Tutor, TutorError, locales
from tutoros_tui.classroom.roster import roster_in
from tutoros_tui.curriculum.library import Library
from tutoros_tui.curriculum.sheets.draft import Draft
from tutoros_tui.curriculum.sheets.files import sheet_in
from tutoros_tui.curriculum.sheets.saving import save
from tutoros_tui.llm.photo import _jpeg
from tutoros_tui.settings import Settings
from tutoros_tui.sittings.home.model import Home
from tutoros_tui.sittings.school import School

_ROSTER = 'Class 8A\nFirst name,Surname,Year\nZoë,Test,8\n"Sam, Jr",Sample,8\nAda,Example,8\nTotal: 3\n'
_SPANISH = Path(locales.__file__).with_name("es")
_SPOKEN = ("kernel/*", "maths/*", "language/*", "stories/*", "sittings", "spellings", "topics/linear/*")


def lessons(chance, folder):
    """A lesson that opens must also play."""
    text = chance.choice(library().files).read_text("utf-8")
    data = edited_toml(chance, text).encode(errors="replace")
    name = "own.toml"
    if chance.random() < 0.1:
        name, data = (
            "own.txt",
            "\n".join(any_problem(chance) for _ in range(3)).encode(errors="replace"),
        )
    (folder / name).write_bytes(spoilt(chance, data) if chance.random() < 0.1 else data)
    school = School(Settings(language=locales.language()), Library([folder]))
    assert school.library.cards or school.library.problems
    for lesson in school.library.cards:
        try:
            tutor = Tutor(school, school.lesson(lesson, chance.randrange(1000)))
        except TutorError:
            return
        for message in ("ok", "hint", "hint", "7", "example", "skip") * 3:
            say(tutor, message)


def rosters(chance, _):
    text = typed(chance, typed(chance, _ROSTER.replace(",", chance.choice(",;\t|"))))
    data = text.encode(chance.choice(("utf-8", "utf-8-sig", "utf-16", "cp1252")), errors="replace")
    _read_roster(spoilt(chance, data) if chance.random() < 0.3 else data)


def workbooks(chance, _):
    rows = [line.replace('"', "").split(",")[:3] for line in _ROSTER.splitlines()]
    data = chance.choice((made.xlsx, made.ods))({"Notes": [["Autumn"]], "8A": rows})
    _read_roster(spoilt(chance, data) if chance.random() < 0.2 else _repacked(chance, data, ".xml"))


def sheets(chance, folder):
    key = (f"{number}. {renumbered(chance, chance.choice(ANSWERS))}" for number in range(1, chance.randint(1, 5)))
    text = typed(chance, "\n".join((any_page(chance), "Answers", *key)))
    _import(chance, text.encode(chance.choice(("utf-8", "utf-8", "utf-16", "cp1252")), errors="replace"), folder)


def documents(chance, folder):
    half, power = made.maths("f", num="x", den="2"), made.maths("sSup", e="x", sup="2")
    data = made.word(
        made.paragraph("Solve:", 0),
        made.paragraph(made.equation(half, "+1=4"), 1),
        made.paragraph(made.equation(power, "=", made.maths("rad", deg="3", e=made.maths("d", e="60+4"))), 1),
        made.paragraph(made.run("Simplify 3x") + made.run("2", '<w:vertAlign w:val="superscript"/>'), 0),
        made.table(["3.", any_question(chance)], ["Answers", "1a) 6"]),
    )
    part = chance.choice(("word/document.xml",) * 4 + ("word/numbering.xml", "word/styles.xml", ".rels", "].xml"))
    _import(chance, spoilt(chance, data) if chance.random() < 0.15 else _repacked(chance, data, part), folder)


def pdfs(chance, folder):
    page = made.printed(50, 700, "1. Simplify 3x") + made.printed(134, 704, "2", 7) + made.printed(330, 700, "3. 2y=8")
    page += made.printed(50, 650, "2.") + made.printed(80, 657, "x") + made.ruled(78, 88, 653)
    page += made.printed(80, 643, "2") + made.printed(95, 650, "= 4") + "q 60 0 0 80 9 9 cm 0 0 1 1 re f Q "
    data = made.pdf(renumbered(chance, page), page)
    if chance.random() < 0.5:
        data = chance.choice((typed, edited_markup))(chance, data.decode("cp1252")).encode(errors="replace")
    _import(chance, spoilt(chance, data) if chance.random() < 0.15 else data, folder)


def photos(chance, folder):
    from PIL import Image

    kind, exif = chance.choice(("JPEG", "PNG", "WEBP")), Image.Exif()
    exif[0x0112], exif[0x010F] = chance.randrange(10), "A phone"
    mode = chance.choice(("RGB", "L", "CMYK") if kind == "JPEG" else ("RGB", "RGBA", "P", "1", "I;16", "LA"))
    size = chance.choice(((40, 30), (40, 30), (1, 1), (4000, 1)))
    Image.new(mode, size).save(saved := io.BytesIO(), kind, exif=exif)
    data = bytearray(spoilt(chance, saved.getvalue()) if chance.random() < 0.3 else saved.getvalue())
    for _ in range(chance.randrange(4) if data else 0):
        data[chance.randrange(min(len(data), 200))] = chance.randrange(256)
    (folder / "page.jpg").write_bytes(data)
    with suppress(TutorError):
        assert _jpeg(folder / "page.jpg").startswith(b"\xff\xd8")


def translations(chance, folder):
    """One word file of a new language, with a translator's slip in it."""
    source = chance.choice(sorted(_SPANISH.glob(f"{chance.choice(_SPOKEN)}.toml")) or [_SPANISH / "sittings.toml"])
    (copy := folder / "fr" / source.relative_to(_SPANISH)).parent.mkdir(parents=True)
    copy.write_bytes(_with_slips(chance, source.read_text("utf-8")).encode(errors="replace"))
    with suppress(TutorError), locales.speaking(folder / "fr"):
        Home(School(Settings(language=locales.language()), library()))
        converse(chance, Tutor.for_problem("3x + 5 = 20", language=folder / "fr"), 6)


def _with_slips(chance, text):
    """Many at once, since few entries are used in one conversation. Those that spoil the TOML are mostly left out."""
    for _ in range(chance.choice((1, 30))):
        with suppress(tomli.TOMLDecodeError, IndexError):
            tomli.loads(edited := edited_toml(chance, text))
            text = edited
    return edited_toml(chance, text) if chance.random() < 0.1 else text


def _read_roster(data):
    with suppress(TutorError):
        names = roster_in(data).names
        assert names
        assert all(name.isprintable() for name in names)


def _import(chance, data, folder):
    """Whatever the teacher changes, a sheet that is saved must open as a lesson."""
    try:
        draft = Draft(sheet_in(data, "sheet"))
        for place in range(len(draft.questions)):
            draft.asked(place), draft.query(place)
            if chance.random() < 0.3:
                with suppress(TutorError):
                    chance.choice(draft.changes(place)).make(renumbered(chance, chance.choice(ANSWERS)))
        list(draft.remarks()), list(draft.shortfalls())
        lesson = save(draft, "sheet", folder, Library([])).stem
    except TutorError:
        return
    school = School(Settings(language=locales.language()), Library([folder]))
    converse(chance, Tutor(school, school.lesson(lesson)), 3)


def _repacked(chance, data, ending):
    """Still a sound archive, with a fault in one of its parts."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = {name: archive.read(name) for name in archive.namelist()}
    name = chance.choice([name for name in parts if name.endswith(ending)])
    parts[name] = edited_markup(chance, parts[name].decode()).encode(errors="replace")
    return made.zipped(parts)


READERS = (lessons, rosters, workbooks, sheets, documents, pdfs, photos, translations)
