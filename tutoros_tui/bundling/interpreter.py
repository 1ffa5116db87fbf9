"""Fetches a Python from conda-forge, and keeps the parts that TutorOS needs. No link is kept, since FAT has none."""

import asyncio
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import rattler
from rattler.package_streaming import download_and_extract

from tutoros_tui.bundling.systems import CACHE_TAG, LINUX, PYTHON, System

_CHANNELS, _WANTED = ["conda-forge"], [f"python {PYTHON}.* *_cpython"]
# Python's own windows, line editor and build tools. The line editor is also under the GPL.
_UNUSED_PACKAGES = ("tk", "readline", "ncurses", "ld_impl_linux-64", "libpython", "zstd", "libgomp", "_openmp_mutex")
_UNUSED_LIBRARY = shutil.ignore_patterns(
    *("__pycache__", "test", "idlelib", "tkinter", "turtledemo", "ensurepip", "lib2to3", "pydoc_data", "config-3*"),
    *("_test*", "_tkinter*", "_curses*", "readline.*"),
)


def fetch(system: System, runtime: Path, scratch: Path) -> None:
    packages = asyncio.run(_unpacked(system, scratch))
    python = scratch / "python"
    shutil.copytree(python / system.library, runtime / system.library, ignore=_UNUSED_LIBRARY)
    (runtime / system.program).parent.mkdir(exist_ok=True)
    shutil.copy(python / system.program, runtime / system.program)
    if system is not LINUX:
        shutil.copytree(python / "DLLs", runtime / "DLLs", ignore=_UNUSED_LIBRARY)
    for package in packages:
        for file, name in (_linux_libraries if system is LINUX else _windows_libraries)(package):
            shutil.copy(file, runtime / name)
        if (licences := package / "info" / "licenses").is_dir():
            shutil.copytree(licences, runtime / "licences" / package.name)


def for_this_machine(scratch: Path) -> Path:
    """Bytecode is the same on every system, but only the same version of Python can write it."""
    if sys.implementation.cache_tag == CACHE_TAG:
        return Path(sys.executable)
    records = asyncio.run(rattler.solve(_CHANNELS, _WANTED, virtual_packages=rattler.VirtualPackage.detect()))
    asyncio.run(rattler.install(records, scratch, show_progress=False))
    return scratch / ("python.exe" if sys.platform == "win32" else "bin/python")


async def _unpacked(system: System, scratch: Path) -> list[Path]:
    machine = [
        rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0"))
        for name, version in system.oldest.items()
    ]
    platforms = [rattler.Subdir(system.conda_platform), rattler.Subdir("noarch")]
    records = await rattler.solve(_CHANNELS, _WANTED, platforms=platforms, virtual_packages=machine)
    wanted = {scratch / each.name.normalized: each for each in records if each.name.normalized not in _UNUSED_PACKAGES}
    client = rattler.Client([rattler.networking.RetryMiddleware()])
    for folder, record in wanted.items():
        await download_and_extract(client, record.url, folder, record.sha256)
    return list(wanted)


def _windows_libraries(package: Path) -> Iterator[tuple[Path, str]]:
    """Beside the program, where Windows looks first."""
    return ((file, file.name) for pattern in ("*.dll", "Library/bin/*.dll") for file in package.glob(pattern))


def _linux_libraries(package: Path) -> Iterator[tuple[Path, str]]:
    """libz.so.1 is a link to libz.so.1.3.2, and is the name asked for. Windows does not unpack links at all."""
    listed = [entry.relative_path for entry in rattler.PathsJson.from_package_directory(package).paths]
    libraries = sorted((Path(path).name for path in listed if Path(path).match("lib/*.so.*")), key=len)
    for stem in {name.partition(".so.")[0] for name in libraries}:
        names = [name for name in libraries if name.startswith(f"{stem}.so.")]
        if (file := package / "lib" / names[-1]).is_file():
            yield file, f"lib/{names[0]}"
