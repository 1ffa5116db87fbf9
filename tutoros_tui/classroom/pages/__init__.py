"""Printable pages that need no other file, no script and no network. Everything put in one is escaped."""

from pathlib import Path

from tutoros_tui.classroom import own_exports
from tutoros_tui.classroom.wording import explained, told
from tutoros_tui.errors import TutorError
from tutoros_tui.locales import code
from tutoros_tui.regional import in_local_notation, to_local
from tutoros_tui.words import printable


def render(page: str, **facts: object) -> str:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    loader = FileSystemLoader(Path(__file__).parent)
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    pages.globals.update(told=told, local=to_local, notation=in_local_notation, language=code())
    return printable(pages.get_template(f"{page}.html").render(**facts))


def write(path: Path, content: str, overwrite: bool = False) -> str:
    """Returns the sentence that says so. Excel reads a CSV file as UTF-8 only if it has a byte order mark."""
    if path.suffix.lower() in (".pdf", ".doc", ".docx", ".odt", ".xls", ".xlsx", ".ods"):
        raise TutorError(told("other_format", suffix=path.suffix))
    with explained("cannot_write", path):
        if not overwrite and path.is_file() and path.stat().st_size and not own_exports.is_ours(path):
            raise TutorError(told("not_ours", path=path))
        path.write_text(content, encoding="utf-8-sig" if path.suffix.lower() == ".csv" else "utf-8", newline="")
    own_exports.remember(path)
    return told("written", path=path.resolve())
