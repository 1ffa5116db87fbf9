"""What a screen may ask of the app. The app imports the screens, so they know it only as this."""

from typing import TYPE_CHECKING, Any, Protocol, cast

from textual.dom import DOMNode
from textual.screen import Screen

from tutoros_tui.curriculum.library import Library
from tutoros_tui.errors import TutorError
from tutoros_tui.settings import Settings
from tutoros_tui.sittings.home.offers import Place
from tutoros_tui.sittings.school import School
from tutoros_tui.storage.learners import Learner
from tutoros_tui.ui.warm_up import WarmUp

if TYPE_CHECKING:
    from tutoros_tui.kernel.state import State


class Router(Protocol):
    settings: Settings
    library: Library
    learner: Learner | None
    engine: WarmUp
    seed: int

    @property
    def school(self) -> School: ...

    def go(self, place: Place) -> None: ...

    def seat(self, state: "State | None" = None) -> None: ...

    def go_home(self) -> None: ...

    def show(self, screen: Screen[Any]) -> None: ...

    def warn(self, message: str) -> None: ...

    def refuse(self, error: TutorError) -> None: ...

    def puzzle(self, typed: str, hint: str) -> None: ...


def router_of(node: DOMNode) -> Router:
    return cast(Router, node.app)
