"""What differs between the systems that a bundle can be for."""

from dataclasses import dataclass

PYTHON = "3.11"
"""The one that the tests run on. It also runs on older systems than any later Python."""
_DIGITS = PYTHON.replace(".", "")
CACHE_TAG = f"cpython-{_DIGITS}"
OWN_FILES = "share/tutoros"
"""Under the bundle's Python. TutorOS knows that it is in a bundle by this folder, and finds its speech model there."""


@dataclass(frozen=True)
class System:
    name: str
    conda_platform: str
    oldest: dict[str, str]
    """The oldest machine that its Python must run on, as conda's virtual packages."""
    wheels: str
    speech_wheels: str
    program: str
    library: str
    archive: str
    """A zip file that this Python looks in for modules."""
    launchers: dict[str, tuple[str, ...]]
    """Each is made by joining files of the `launchers` folder."""
    newline: str


WINDOWS = System(
    name="windows",
    conda_platform="win-64",
    oldest={"__win": "10"},
    wheels="x86_64-pc-windows-msvc",
    speech_wheels="x86_64-pc-windows-msvc",
    program="python.exe",
    library="Lib/",
    archive=f"python{_DIGITS}.zip",
    launchers={f"{name}.cmd": ("opening.cmd", f"{name}.cmd") for name in ("tutoros", "install", "teacher", "commands")},
    newline="\r\n",
)
LINUX = System(
    name="linux",
    conda_platform="linux-64",
    oldest={"__unix": "0", "__linux": "3.10", "__glibc": "2.17"},
    wheels="x86_64-manylinux_2_17",
    speech_wheels="x86_64-manylinux_2_28",
    program=f"bin/python{PYTHON}",
    library=f"lib/python{PYTHON}",
    archive=f"lib/python{_DIGITS}.zip",
    launchers={name: (f"{name}.sh",) for name in ("tutoros", "install")},
    newline="\n",
)
SYSTEMS = {system.name: system for system in (WINDOWS, LINUX)}
