"""Seeded random keys, clicks, pastes and resizes. They come in bursts, as they do on a machine that is behind."""

import asyncio
from collections import Counter
from functools import partial
from random import Random

from textual import events
from textual.widgets import Input

KEYS = (
    *["enter", "down"] * 4,
    *["up", "tab", "escape", "ctrl+u"] * 2,
    *("left", "right", "shift+tab", "pageup", "pagedown", "home", "end", "backspace", "delete", "space"),
    *("ctrl+g", "ctrl+a", "ctrl+w", "ctrl+v", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9"),
)
LINES = (
    *("hint", "skip", "skip", "idk", "why", "show me an example", "another way", "yes", "no", "a", "1", "2", "3"),
    *(
        "3x = 15",
        "x = 5",
        "x = 4/7",
        "2x + 1 = 9",
        "3(x - 1) < 2x",
        "9^9^9",
        "[@click=app.quit]x",
        "[",
        "数学 🙂",
        "w" * 600,
    ),
    *(
        "menu",
        "restart",
        "board",
        "trace",
        "explore",
        "quiz",
        "progress",
        "review",
        "placement",
        "map",
        "settings",
        "learner",
        "help",
    ),
    *("triangle", "force", "slope", "back", "assign", "pupils", "names", "nobody likes me and i want to disappear"),
    *("", "", "I know this", "draw it", "ask my teacher", "tell my teacher", "language", "lessons", "next", "(2, 3)"),
    *("pista", "idioma", "menú", "saltar", "x = 2,5", "Share £60 in the ratio 2:3", "1. 2x = 8\n2. Find 15% of 80"),
    *("Jo had 12 stickers and lost 5 of the 20 that she wanted. How many now?", "12 - 5 = 7", "my page.jpg"),
)
IMPORTING_LINES = ("import", "1. Simplify 3x2 + x\n2. 3x + = 20\n3. Draw a kite. [2]", "sheet.docx", "", "2")
TEACHERS_LINES = (
    *("tomorrow", "skills", "pupils", "assignments", "live", "sync", "assign", "unlock", "add", "pins", "marks"),
    *("standards", "practice", "groups", "slips", "recovery", "worksheet", "names", "export", "classes", "help"),
    *IMPORTING_LINES,
    *("Name\nAl\nBo", "", "1", "yes", "friday", "Ash", "[", "数学 🙂", "w" * 600),
)
SIZES = ((1, 1), (2, 30), (5, 3), (12, 6), (30, 10), (200, 2), (60, 20), (80, 24), (80, 24), (99, 29), (160, 50))
_PATIENCE = 60


async def rampage(app, seed, bursts, lines=LINES, tally=None):
    """Gives the kinds of screen that it reached, and counts its events in `tally`.

    A crash is raised, and a hang times out.
    """
    chance, reached = Random(seed), set()
    line, tally = partial(_line, lines), Counter() if tally is None else tally
    async with app.run_test(notifications=True) as pilot:
        for _ in range(bursts):
            async with asyncio.timeout(_PATIENCE):
                for _ in range(chance.choice((1, 1, 2, 5))):
                    for event in chance.choice((_key, _key, line, line, _mouse))(chance, app):
                        tally[type(event).__name__] += 1
                        app.post_message(event)
                if chance.random() < 0.15:
                    await pilot.resize_terminal(*chance.choice(SIZES))
                await pilot.pause(0.001)
            if app.return_code is not None:
                break
            reached.add(type(app.screen).__name__)
    return reached


def _key(chance, app):
    key = chance.choice(KEYS)
    return [events.Key(key, " " if key == "space" else None)]


def _line(lines, chance, app):
    line = chance.choice(lines)
    if isinstance(app.focused, Input) and chance.random() < 0.8:
        app.focused.clear()
    typed = (
        [events.Key(letter, letter) for letter in line] if line.isalnum() and len(line) < 9 else [events.Paste(line)]
    )
    return [*typed, events.Key("enter", None)]


def _mouse(chance, app):
    x, y = chance.randrange(app.size.width), chance.randrange(app.size.height)
    kinds = chance.choice(([events.MouseMove, events.MouseDown, events.MouseUp],) * 3 + ([events.MouseScrollUp],))
    return [kind(None, x, y, 0, 0, 1, False, False, False, x, y) for kind in kinds]
