"""A short list of things to do next: picked with the arrows or the mouse, or typed."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Input, OptionList

from tutoros_tui.sittings.home.offers import Offer, chosen
from tutoros_tui.sittings.wording import said
from tutoros_tui.ui.router import router_of
from tutoros_tui.ui.text import text
from tutoros_tui.ui.widgets.picker import Picker
from tutoros_tui.ui.widgets.steering import SteeringInput


class Choices(Vertical):
    def __init__(self, offers: Sequence[Offer]) -> None:
        super().__init__(classes="card")
        self._offers = offers

    def compose(self) -> ComposeResult:
        labels = (text(f" {number}  {offer.label}") for number, offer in enumerate(self._offers, 1))
        yield (options := Picker(*labels, classes="picker"))
        yield SteeringInput(said("home.choose"), options)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._choose(str(event.option_index + 1))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.input.clear()
        self._choose(event.value.strip() or str((self.query_one(OptionList).highlighted or 0) + 1))

    def _choose(self, typed: str) -> None:
        app = router_of(self)
        if place := chosen(self._offers, typed):
            app.go(place)
        else:
            app.puzzle(typed, said("home.choose") + ".")
