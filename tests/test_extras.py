import sys

import pytest

from tutoros_tui import extras
from tutoros_tui.extras import how_to_add


@pytest.fixture
def from_a_wheel(tmp_path, monkeypatch):
    monkeypatch.setattr(extras, "_SOURCE", tmp_path)
    monkeypatch.setattr(extras, "find_spec", lambda _: True)


def test_a_checkout_is_named_so_that_the_command_works_from_any_folder(from_a_wheel, tmp_path):
    (tmp_path / "pyproject.toml").touch()
    assert f'-m pip install -e "{tmp_path}[speech]"' in how_to_add("speech")


def test_a_wheel_gets_its_extra_by_name_from_its_own_python(from_a_wheel, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/my tools/python")
    assert how_to_add("speech").endswith('"/my tools/python" -m pip install "tutoros-tui[speech]"')


def test_an_environment_with_no_pip_is_not_told_to_use_it(from_a_wheel, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda _: None)
    assert "uv pip install --python" in how_to_add("llm")


def test_a_bundle_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setattr(extras, "BUNDLE_FILES", tmp_path)
    assert how_to_add("speech").endswith("tutoros bundle --speech")
