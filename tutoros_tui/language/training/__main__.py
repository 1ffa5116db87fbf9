"""`python -m tutoros_tui.language.training [LANGUAGE]` writes that language's weights beside its examples."""

import sys
from random import Random

from tutoros_tui import locales
from tutoros_tui.language.examples import examples
from tutoros_tui.language.training.fitting import fitted
from tutoros_tui.language.training.samples import for_intents, for_worries


def main(language: str = locales.DEFAULT) -> None:
    with locales.speaking(language):
        for name, samples in (("intents", for_intents), ("worries", for_worries)):
            path = locales.file("language/learning.toml").with_name(f"{name}.weights")
            path.write_bytes(fitted(samples(examples(), Random(0))).packed())
            print(path)


if __name__ == "__main__":
    main(*sys.argv[1:2])
