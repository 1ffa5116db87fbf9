"""Whatever a person reads, or the tutor listens for, is in a word file. This scans the code for any that is not."""

import ast
import re
import tomllib
from pathlib import Path

import pytest

import tutoros_tui

PACKAGE = Path(tutoros_tui.__file__).parent
SMALL_WORDS = "the|and|or|of|to|is|are|for|so|then|because|per|each|many|it|with|from"
ENGLISH = re.compile(
    r"(?<![\w\\{-])[A-Za-z][a-z]+[,.:;]? [a-z]{2,}\b(?![_=])"  # two words running
    r"|^[A-Z][a-z]{2,}[.:!?]?$"  # a label
    rf"|(?:[ |]|\\b|\(\?:)(?:{SMALL_WORDS})(?:[ |)]|\\b)"  # a word in a pattern, or between two blanks
)
FOR_MACHINES = re.compile(
    r"<\w+ |\w=\"|#[0-9a-f]{6}|^(?:bold|strike) |\bfl oz\b|^[A-Z][a-z]+, [A-Z]|^-//"  # markup, styles, a unit
)
NOT_FOR_PEOPLE = {
    "__all__",
    "_HOMES",
    "_LENGTHS",
    "DEFAULT_CSS",
    "CSS",
    "classes",
    "TypeVar",
    "ParamSpec",
    "query",
    "query_one",
}
NOT_FOR_PEOPLE |= {"AttributeError", "RuntimeError", "ReadError", "cast"}
"""Whatever is given to one of these is code, or an error that only a programmer sees."""

NOT_WORDS = {
    "Ana",  # names in sample questions
    "Ben",
    "Host",  # HTTP headers
    "Origin",
    "Input",  # code
    "School",
    "Tutor.",
    "guess, revisit",  # keys of a lesson's file
    ", explain, ask",
    "help idea",  # the learned reader's labels and features
    "harmless talk",
    "echo of:",
}
NOT_READ_BY_PEOPLE = (
    "curriculum/formulas.py",  # `and` and `or` in a lesson's conditions
    "evaluation/checks/conduct.py",  # looks for Python's None in a reply
    "language/training/__main__.py",  # a developer's command
    "learner/records.py",
)


def name_of(node):
    if isinstance(node, ast.Call):
        return getattr(node.func, "attr", "") if isinstance(node.func, ast.Attribute) else getattr(node.func, "id", "")
    return getattr(node.targets[0], "id", "") if isinstance(node, ast.Assign) else getattr(node, "arg", "")


def texts_in(node):
    """Every string, apart from docstrings and annotations."""
    if isinstance(node, ast.Constant):
        yield from [node] if isinstance(node.value, str) else []
    elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        is_a_list_of_names = isinstance(node, ast.Call) and name_of(node) == "split" and not node.args
        for field, value in () if is_a_list_of_names or name_of(node) in NOT_FOR_PEOPLE else ast.iter_fields(node):
            children = value if isinstance(value, list) else [value]
            if field not in ("annotation", "returns", "bases"):
                yield from (text for child in children if isinstance(child, ast.AST) for text in texts_in(child))


def english_in(source):
    texts = (text for text in texts_in(ast.parse(source)) if text.value not in NOT_WORDS)
    return [(t.lineno, t.value) for t in texts if ENGLISH.search(t.value) and not FOR_MACHINES.search(t.value)]


def test_no_python_holds_english():
    files = {file.relative_to(PACKAGE).as_posix(): file for file in PACKAGE.rglob("*.py")}
    found = [
        f"{name}:{line}: {text[:60]!r}"
        for name, file in sorted(files.items())
        if not name.startswith(NOT_READ_BY_PEOPLE)
        for line, text in english_in(file.read_text(encoding="utf-8"))
    ]
    assert not found, "Move these to locales/en:\n" + "\n".join(found)


@pytest.mark.parametrize(
    "source", ['say("Try again.")', 'key("f1", "Hint")', r're.split(r"\band\b", text)', 'f"{a} of {b}"']
)
def test_the_scan_finds_sentences_labels_and_patterns(source):
    assert english_in(source)


def test_no_page_holds_english():
    for page in PACKAGE.rglob("*.html"):
        markup = r"(?s)\{% block style %\}.*?\{% endblock %\}|\{[%{#].*?[%}#]\}|<style.*?</style>|<[^>]*>|&\w+;"
        assert not re.findall("[A-Za-z]{2,}", re.sub(markup, "", page.read_text(encoding="utf-8"))), page.name


def test_the_rule_table_holds_only_names():
    rules = tomllib.loads((PACKAGE / "kernel/rules.toml").read_text(encoding="utf-8"))["rules"]
    assert not [value for rule in rules for value in rule.values() if " " in value]


def test_no_module_keeps_the_words_of_one_language():
    for file in PACKAGE.rglob("*.py"):
        constants = [node for node in ast.parse(file.read_text("utf-8")).body if isinstance(node, ast.Assign)]
        looked_up = [node for node in constants if isinstance(node.value, ast.Call | ast.Subscript)]
        assert not [ast.unparse(node) for node in looked_up if re.search(r"= (?:words|table)\(", ast.unparse(node))]
