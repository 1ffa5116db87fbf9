"""The speech models: what kind one is, and which suits this machine."""

from importlib.util import find_spec
from pathlib import Path

WHISPER, VOSK = "whisper", "vosk"
FILES = {WHISPER: ("model.bin", "config.json", "tokenizer.json"), VOSK: ("am/final.mdl",)}
"""What a model's folder must hold. Without its tokeniser, Whisper's library would go online for one."""

_GIB = 2**30
_LEAST_MEMORY = {"base": 3 * _GIB, "tiny": 1.5 * _GIB}
_LEAST_SPEED = {"base": 40, "tiny": 12}
"""Billions of sums a second on one core. At these, a short answer takes about two seconds to write down."""


def kind_of(folder: Path) -> str | None:
    return next((kind for kind, names in FILES.items() if all((folder / name).is_file() for name in names)), None)


def size_for(memory: int, speed: float) -> str:
    return next(
        (size for size in _LEAST_SPEED if memory >= _LEAST_MEMORY[size] and speed >= _LEAST_SPEED[size]), "vosk"
    )


def size_for_this_machine() -> str:
    """Runs in the worker, where numpy keeps to one core."""
    import psutil

    return size_for(psutil.virtual_memory().total, _speed()) if find_spec("faster_whisper") else "vosk"


def _speed() -> float:
    """Whisper's time goes in multiplying matrices. The best of several tries is not slowed by other programs."""
    from timeit import repeat

    import numpy

    side = 384
    matrix = numpy.ones((side, side), "float32")
    return 2 * side**3 / min(repeat(lambda: matrix @ matrix, number=1, repeat=20)) / 1e9
