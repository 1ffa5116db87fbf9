"""Makes a bundle. It is built in a temporary folder, so a failure leaves the stick as it was."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from tutoros_tui.bundling import bytecode, placing
from tutoros_tui.bundling.systems import OWN_FILES, System
from tutoros_tui.errors import TutorError
from tutoros_tui.extras import how_to_add
from tutoros_tui.settings import BUNDLE_FILES
from tutoros_tui.words import Phrasebook

_said = Phrasebook("bundling")


@dataclass(frozen=True)
class Additions:
    speech_model: Path | None = None
    llm: bool = False
    packages: Sequence[str] = ()

    @property
    def extras(self) -> str:
        return ",".join(["speech"] * bool(self.speech_model) + ["llm"] * self.llm)


def make(folder: Path, system: System, added: Additions, tell: Callable[[str], None]) -> Path:
    """Gives the folder inside it that holds the Python."""
    placing.check_it_is_free(folder)
    if BUNDLE_FILES.is_dir():
        raise TutorError(_said("from_a_bundle"))
    if not (find_spec("rattler") and find_spec("uv")):
        raise TutorError(_said("needs_extra", how=how_to_add("bundle")))
    from tutoros_tui.bundling import interpreter, packages

    with _scratch() as scratch:
        wheel = packages.own_wheel(scratch / "wheel")
        runtime = scratch / placing.new_name(system, version=wheel.name.split("-")[1])
        tell(_said("steps.python"))
        with _fetching():
            interpreter.fetch(system, runtime, scratch / "packages")
            compiler = interpreter.for_this_machine(scratch / "compiler")
        tell(_said("steps.libraries"))
        ours = f"tutoros-tui[{added.extras}] @ {wheel.as_uri()}"
        wheels = system.speech_wheels if added.speech_model else system.wheels
        packages.install([ours, *added.packages], wheels, runtime / system.library / "site-packages")
        if added.speech_model:
            shutil.copytree(added.speech_model, runtime / OWN_FILES / "speech-model")
        tell(_said("steps.compiling"))
        bytecode.precompile(compiler, runtime / system.library)
        bytecode.pack(runtime / system.library, runtime / system.archive)
        placing.list_files(runtime)
        tell(_said("steps.copying"))
        return placing.place(runtime, folder, system)


@contextmanager
def _scratch() -> Iterator[Path]:
    with TemporaryDirectory(prefix="tutoros-", ignore_cleanup_errors=True) as folder:
        try:
            yield Path(folder)
        except OSError as error:
            raise TutorError(_said("cannot_write", folder=gettempdir(), reason=error.strerror or error)) from None


@contextmanager
def _fetching() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # py-rattler's errors have no common parent.
        raise TutorError(_said("no_python", reason=str(error).strip())) from None
