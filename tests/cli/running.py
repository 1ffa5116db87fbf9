"""Runs `tutoros` from its entry point in this process, which spares the start-up."""

import io
from collections import namedtuple
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

import pytest

from tutoros_tui.cli import main

Ran = namedtuple("Ran", "error out err")


class _Keyboard(io.TextIOWrapper):
    def __init__(self, typed):
        super().__init__(io.BytesIO(), encoding="utf-8")
        self._typed = iter(typed)

    def readline(self):
        for line in self._typed:
            if not callable(line):
                return line + "\n"
            line()
        return ""


def tutoros(*arguments, typed=()):
    """`typed` holds lines, and functions to call between them. `error` is the exit code or the sentence."""
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True) for _ in range(2))
    with (
        patch.multiple("sys", argv=["tutoros", *map(str, arguments)], stdin=_Keyboard(typed)),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    return Ran(ended.value.code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())
