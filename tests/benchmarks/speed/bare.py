"""The baselines: a Textual app that shows a word, and two that echo what is typed."""

import sys

from textual.app import App
from textual.widgets import Static


class Bare(App):
    def compose(self):
        yield Static("Ready")


class OneLine(App):
    """Each line takes the place of the last."""

    AUTO_FOCUS = "Input"

    def compose(self):
        from textual.containers import VerticalScroll
        from textual.widgets import Input

        yield VerticalScroll(Static("Ready"))
        yield (line := Input())
        line.cursor_blink = False

    def on_input_submitted(self, event):
        self.echo(f"Echo {event.value}")
        event.input.clear()

    def echo(self, line):
        self.query_one(Static).update(line)


class Transcript(OneLine):
    """Each line goes under the last."""

    def echo(self, line):
        self.query_one("VerticalScroll").mount(Static(line))
        self.query_one("VerticalScroll").scroll_end(animate=False)


if __name__ == "__main__":
    {"bare": Bare, "one-line": OneLine, "transcript": Transcript}[sys.argv[1]]().run()
