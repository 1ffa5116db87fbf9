"""Where a pupil leaves word that they want to talk. It holds who and when, sealed so that only the teacher can read it.

Empty boxes lie among the real ones, and the file keeps its date, so that a look at it does not show that anyone has.
"""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from tutoros_tui.storage import files


class Postbox:
    def __init__(self, class_folder: Path, notices: list[str]) -> None:
        self._path, self._notices = class_folder / "post.json", notices

    @property
    def exists(self) -> bool:
        return self._path.exists()

    def boxes(self) -> list[str]:
        return files.load(self._path, lambda data: [str(box) for box in data["boxes"]], self._notices) or []

    def change(self, to: Callable[[list[str]], Iterable[str]]) -> None:
        with files.lock(self._path.parent):
            before, held = self._path.stat() if self.exists else None, self.boxes()
            if (boxes := sorted(set(to(held)))) == held:
                return
            files.save(self._path, {"boxes": boxes})
            for path in (self._path, files.spare_of(self._path)) if before else ():
                assert before
                os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
