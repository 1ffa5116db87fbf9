"""The text of a PDF. It holds only glyphs and their places, so powers and fractions are found by where they sit."""

import io
import logging
import re
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import islice
from typing import Any

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTCurve, LTFigure, LTImage, LTPage, LTRect
from pdfminer.pdfdocument import PDFEncryptionError
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage

from tutoros_tui.curriculum.sheets.glyphs import Bar, Glyph, Row, rows_of, with_bars_read
from tutoros_tui.curriculum.sheets.sheet import PICTURE, UNREAD, Unusable
from tutoros_tui.curriculum.sheets.wording import has_words
from tutoros_tui.maths.questions.headings import is_an_instruction

MOST_PAGES, _MOST_MARKS, _MOST_DRAWINGS = 40, 60_000, 200
_DRAWN = 25
"""Points across, from which a shape is a drawing and no sign."""
_MARGIN = 0.06
"""The share of a page's height, at top and bottom, in which its header and footer stand."""
_NUMBERED = re.compile(r"Q?([0-9]{1,3})[.)](?![0-9])")


class _Collector(PDFPageAggregator):
    """Gives up early on a book or a map."""

    marks = 0

    def render_char(self, *details: Any, **named: Any) -> float:
        self._count()
        return super().render_char(*details, **named)

    def paint_path(self, *details: Any, **named: Any) -> None:
        self._count()
        super().paint_path(*details, **named)

    def handle_undefined_char(self, font: Any, cid: int) -> str:
        return UNREAD

    def _count(self) -> None:
        self.marks += 1
        if self.marks > _MOST_MARKS:
            raise Unusable("too_long")


def text_of_pdf(data: bytes) -> str:
    logging.getLogger("pdfminer").setLevel(logging.CRITICAL)
    try:
        pages = _pages(data)
    except Unusable:
        raise
    except PDFEncryptionError:
        raise Unusable("locked") from None
    except Exception:  # The library lets all sorts of errors out of a damaged file.
        raise Unusable("broken_pdf") from None
    if not pages:
        raise Unusable("broken_pdf")
    read = [(page, list(_in_reading_order(page))) for page in pages]
    edges = Counter(_shape(row) for page, rows in read for row in rows if _is_at_an_edge(row, page, 2 * _MARGIN))
    text = "\n\n".join("\n".join(_lines(page, rows, edges, number)) for number, (page, rows) in enumerate(read, 1))
    # Letters that were turned into outlines are pictures too.
    return text if text.strip() or not any(map(len, pages)) else PICTURE


def _pages(data: bytes) -> list[LTPage]:
    pages = list(islice(PDFPage.get_pages(io.BytesIO(data)), MOST_PAGES + 1))
    if len(pages) > MOST_PAGES:
        raise Unusable("too_many_pages", limit=MOST_PAGES)
    collector = _Collector(resources := PDFResourceManager())
    interpreter, laid_out = PDFPageInterpreter(resources, collector), []
    for page in pages:
        interpreter.process_page(page)
        laid_out.append(collector.get_result())
    return laid_out


def _items(container: LTPage | LTFigure) -> Iterator[Any]:
    for item in container:
        yield from _items(item) if isinstance(item, LTFigure) else [item]


def _glyphs(page: LTPage) -> list[Glyph]:
    glyphs, bars, drawings = [], [], []
    for item in _items(page):
        if isinstance(item, LTChar) and item.upright and item.size:
            glyphs.append(Glyph(item.get_text().replace("\0", UNREAD), item.x0, item.x1, item.matrix[5], item.size))
        elif isinstance(item, LTImage) and item.height < page.height / 2:
            glyphs.append(Glyph(PICTURE, item.x0, item.x1, item.y0 + item.height / 4, 10))
        elif isinstance(item, LTCurve) and item.height < 2 < item.width < page.width / 2:
            bars.append(Bar(item.x0, item.x1, (item.y0 + item.y1) / 2))
        elif isinstance(item, LTCurve) and not isinstance(item, LTRect) and min(item.width, item.height) > _DRAWN:
            drawings.append(item)
    # Bold type may be one glyph printed twice.
    glyphs = list({(glyph.text, round(glyph.left), round(glyph.base)): glyph for glyph in glyphs}.values())
    return with_bars_read(reduce(_with_picture, drawings[:_MOST_DRAWINGS], glyphs), bars)


def _with_picture(glyphs: list[Glyph], drawing: LTCurve) -> list[Glyph]:
    """A diagram's labels mean nothing without it. A frame round a question is no diagram."""
    left, foot, right, top = drawing.bbox
    inside = [each for each in glyphs if left - 8 < each.left < right + 8 and foot - 12 < each.base < top]
    if re.search(r"[^\W\d]{4}|[0-9][.)] |=", "".join(each.text for each in inside)):
        return glyphs
    return [*(each for each in glyphs if each not in inside), Glyph(PICTURE, left, right, (foot + top) / 2, 10)]


def _in_reading_order(page: LTPage) -> Iterator[Row]:
    """Two columns are read one after the other, if the numbers run down the first before the second."""
    rows = rows_of(_glyphs(page))
    numbers = [(at, int(found[1])) for row in rows for at, text in row.cells if (found := _NUMBERED.match(text))]
    left = [number for at, number in numbers if at < page.width / 3]
    right = [(at, number) for at, number in numbers if at > page.width * 0.4]
    if not (left and right) or max(left) >= min(number for _, number in right):
        yield from rows
        return
    gutter, held = min(at for at, _ in right) - 4, list[Glyph]()
    for row in [*rows, None]:
        if row and not _is_at_an_edge(row, page, _MARGIN) and not row.crosses(gutter):
            held += row.glyphs
            continue
        yield from rows_of([glyph for glyph in held if glyph.left < gutter])
        yield from rows_of([glyph for glyph in held if glyph.left >= gutter])
        yield from [row] if row else ()
        held = []


def _lines(page: LTPage, rows: list[Row], edges: Counter[str], number: int) -> Iterator[str]:
    for above, row in zip([None, *rows], rows, strict=False):
        if not _is_header_or_footer(row, page, edges, number):
            yield from [""] if above and not 0 < above.base - row.base < 1.7 * row.size else ()
            yield row.text


def _is_header_or_footer(row: Row, page: LTPage, edges: Counter[str], number: int) -> bool:
    if _NUMBERED.match(row.text) or not _is_at_an_edge(row, page, 1.5 * _MARGIN):
        return False
    is_a_page_number = re.fullmatch(rf"(?:.*\t)?[-– ]*{number}(?: ?/ ?[0-9]+)?[-– ]*", row.text)
    # The first page's header may be the only place where the title is.
    is_repeated = edges[_shape(row)] > 1 and has_words(row.text) and (number > 1 or row.base < page.height / 2)
    return bool(is_a_page_number) or (is_repeated and not is_an_instruction(row.text))


def _is_at_an_edge(row: Row, page: LTPage, margin: float) -> bool:
    return not margin < row.base / page.height < 1 - margin


def _shape(row: Row) -> str:
    return re.sub(r"\t[0-9 /]+$", "", row.text)
