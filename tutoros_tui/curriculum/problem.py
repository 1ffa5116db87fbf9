"""A problem with its numbers filled in: one or more parts, each with a goal."""

from dataclasses import dataclass

from tutoros_tui.maths.goals.specs import Coached, Figure, KnownMistake, Manner, Posed, Simplify, Solve, Spec


@dataclass(frozen=True)
class Part:
    goal: Spec
    prompt: str = ""
    figure: Figure | None = None
    as_asked: bool = False
    """The prompt is the whole question in the learner's own words, maths and all."""
    set_up: bool = False
    """The learner made this part, from the story that is the first."""

    @property
    def manner(self) -> Manner:
        goal = self.goal
        return goal.manner if isinstance(goal, Posed) else "quantity" if isinstance(goal, Coached) else goal.kind

    @property
    def maths(self) -> str:
        """The first line of the board, for the goals that have one."""
        return self.goal.line if isinstance(self.goal, Solve | Simplify | Posed) else ""

    @property
    def mistakes(self) -> tuple[KnownMistake, ...]:
        """Those that a lesson lists."""
        return () if isinstance(self.goal, Posed | Coached) else self.goal.mistakes

    @property
    def text(self) -> str:
        return (self.prompt or self.maths) if isinstance(self.goal, Posed) else (self.maths or self.prompt)

    def starting_from(self, line: str) -> "Part":
        """The same goal on other maths, without the story or picture that belonged to the old numbers."""
        if isinstance(self.goal, Solve):
            return Part(Solve(line, self.goal.unknown, form=self.goal.form))
        assert isinstance(self.goal, Simplify)
        return Part(Simplify(line, self.goal.form))


@dataclass(frozen=True)
class Problem:
    parts: tuple[Part, ...]
    lesson: str = ""
    """Empty for a learner's own problem."""
    form: str = ""

    @property
    def text(self) -> str:
        return self.parts[0].text
