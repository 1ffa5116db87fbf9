"""Small Word files, PDFs and workbooks, written for the tests."""

import io
import zipfile
from xml.sax.saxutils import escape

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from tutoros_tui.curriculum.sheets.draft import Draft
from tutoros_tui.curriculum.sheets.files import sheet_in


def draft_of(content):
    return Draft(sheet_in(content if isinstance(content, bytes) else content.encode(), "sheet"))


def keys_of(content):
    """A question in doubt has None."""
    draft = draft_of(content)
    return {label: None if each.doubt else each.key for label, each in zip(draft.labels, draft.questions, strict=True)}


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def maths(tag, **parts):
    return f"<m:{tag}>{''.join(f'<m:{name}>{sign(inside)}</m:{name}>' for name, inside in parts.items())}</m:{tag}>"


def sign(text):
    return text if text.startswith("<m:") else f"<m:r><m:t>{text}</m:t></m:r>"


def equation(*pieces):
    return f"<m:oMath>{''.join(map(sign, pieces))}</m:oMath>"


def paragraph(content, depth=None):
    """With a depth, Word numbers it: 1., and then a)."""
    numbered = "" if depth is None else f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="90"/></w:numPr>'
    return f"<w:p><w:pPr>{numbered}</w:pPr>{content if content.startswith('<') else run(content)}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def word(*blocks):
    document, saved = docx.Document(), io.BytesIO()
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/><w:lvlText w:val="{shape}"/></w:lvl>'
        for depth, (kind, shape) in enumerate([("decimal", "%1."), ("lowerLetter", "%2)")])
    )
    rules = f'<w:abstractNum w:abstractNumId="90">{levels}</w:abstractNum>'
    rules += '<w:num w:numId="90"><w:abstractNumId w:val="90"/></w:num>'
    document.part.numbering_part.element.extend(parse_xml(f"<all {nsdecls('w')}>{rules}</all>"))
    document.element.body[:0] = list(parse_xml(f"<all {nsdecls('w', 'm')}>{''.join(blocks)}</all>"))
    document.save(saved)
    return saved.getvalue()


def printed(left, base, text, size=10):
    """In Courier, where every glyph is 0.6 of its size wide."""
    text = text.replace("(", r"\(").replace(")", r"\)")
    return f"BT /F {size} Tf {left} {base} Td ({text}) Tj ET "


def ruled(left, right, height):
    return f"{left} {height} m {right} {height} l S "


def pdf(*pages):
    font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>>>>>"
    kids = " ".join(f"{3 + 2 * place} 0 R" for place in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for page in pages:
        contents = f"/Contents {len(objects) + 2} 0 R"
        objects.append(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources{font}{contents}>>")
        objects.append(f"<</Length {len(page)}>>\nstream\n{page}\nendstream")
    text, places = "%PDF-1.4\n", []
    for number, body in enumerate(objects, 1):
        places.append(f"{len(text):010} 00000 n \n")
        text += f"{number} 0 obj\n{body}\nendobj\n"
    index = f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n{''.join(places)}"
    trailer = f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(text)}\n%%EOF"
    return f"{text}{index}{trailer}".encode("cp1252")


def zipped(files):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return saved.getvalue()


def xlsx(sheets, stray=""):
    def row(number, cells):
        texts = (f'<c r="{"ABCDEF"[n]}{number}" t="str"><v>{cell}</v></c>' for n, cell in enumerate(cells))
        return f'<row r="{number}">{"".join(texts)}</row>'

    far = f'<row><c r="{stray}"><v>1</v></c></row>' if stray else ""
    listed = "".join(f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>' for n, name in enumerate(sheets))
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    book = f'<Relationship Id="b" Type="{kinds}/officeDocument" Target="xl/workbook.xml"/>'
    links = "".join(f'<Relationship Id="r{n}" Type="{kinds}/worksheet" Target="worksheets/{n}.xml"/>' for n in range(9))
    files = {
        "_rels/.rels": f"<Relationships>{book}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{kinds}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    for n, rows in enumerate(sheets.values()):
        cells = "".join(row(number, cells) for number, cells in enumerate(rows, 1))
        files[f"xl/worksheets/{n}.xml"] = f"<worksheet><sheetData>{cells}{far}</sheetData></worksheet>"
    return zipped(files)


def repeated(down, across, text=""):
    """A block of cells, as an .ods file stores it."""
    value = f' office:value-type="string"><text:p>{text}</text:p></table:table-cell>' if text else "/>"
    cell = f'<table:table-cell table:number-columns-repeated="{across}"{value}'
    return f'<table:table-row table:number-rows-repeated="{down}">{cell}</table:table-row>'


def ods(sheets, below=""):
    def row(cells):
        texts = (f'<table:table-cell office:value-type="string"><text:p>{c}</text:p></table:table-cell>' for c in cells)
        return f"<table:table-row>{''.join(texts)}</table:table-row>"

    filled = {name: "".join(map(row, rows)) + below for name, rows in sheets.items()}
    tables = (f'<table:table table:name="{name}">{rows}</table:table>' for name, rows in filled.items())
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{''.join(tables)}</office:document-content>",
        }
    )
