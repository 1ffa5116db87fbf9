"""What the learner may be talking about. It is taken from what they can see, so it never knows the answer."""

from dataclasses import dataclass

from tutoros_tui.kernel.proposal import hearing
from tutoros_tui.language.heard import written
from tutoros_tui.speech.vocabulary import usual_letters
from tutoros_tui.tutor import Tutor


@dataclass(frozen=True)
class Topic:
    letters: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()

    @classmethod
    def of(cls, tutor: Tutor) -> "Topic":
        view = tutor.view
        if not tutor.state.work:
            return cls()
        seen = (view.title, view.board.prompt, *view.board.labelled_options)
        return cls(tuple(sorted(hearing(tutor.state).letters)), seen)

    def written(self, heard: str) -> str:
        return written(heard, frozenset(self.letters or usual_letters()), " ".join(self.phrases))
