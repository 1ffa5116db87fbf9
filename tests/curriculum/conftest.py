import pytest

TOP = 'format = 1\nid = "{id}"\ntitle = "A made-up lesson"\n'


@pytest.fixture
def write(tmp_path):
    """Writes a lesson from its forms, with a valid top, and gives its path."""

    def written(body, id="sample", folder="lessons"):
        path = tmp_path / folder / f"{id}.toml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(TOP.format(id=id) + body, encoding="utf-8")
        return path

    return written
