"""`python -m tutoros_tui.language.training [LANGUAGE]` writes that language's weights beside its examples."""

import argparse
from pathlib import Path
from random import Random

from tutoros_tui import locales
from tutoros_tui.errors import TutorError
from tutoros_tui.language.examples import examples
from tutoros_tui.language.training.fitting import fitted
from tutoros_tui.language.training.samples import for_intents, for_worries


def train(folder: Path) -> None:
    for name, samples in (("intents", for_intents), ("worries", for_worries)):
        path = folder / f"{name}.weights"
        path.write_bytes(fitted(samples(examples(), Random(0))))
        print(path)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tutoros_tui.language.training", description=__doc__)
    parser.add_argument("language", nargs="?", default=locales.DEFAULT, help="a code such as es, or a folder")
    try:
        with locales.speaking(parser.parse_args().language):
            folder = locales.file("language/examples").parent
            if folder.parent.name != locales.code():
                parser.error(f"{locales.code()} has no language/examples folder of its own.")
            train(folder)
    except TutorError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
