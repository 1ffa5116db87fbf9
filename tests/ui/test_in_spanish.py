import pytest

from tests.locales.english import english_in, rows_of
from tutoros_tui.testing import make_app, typed

WALKS = {
    "home": [
        [],
        ["f2"],
        ["escape", "f3"],
        ["escape", "f5"],
        ["escape", "f6"],
        ["f7"],
        ["escape", "f8"],
        ["escape", "f4"],
    ],
    "a lesson": [["enter"], ["enter"], typed("3x = 25"), ["ctrl+g"], ["f1"], typed("traza"), ["escape"], ["f3"]],
    "a story": [typed("Ana tiene 12 canicas y pierde algunas en 3 días. ¿Cuántas le quedan?"), ["ctrl+g"], ["f1"]],
    "a quiz": [["f5", "enter"], typed("7"), typed("7"), typed("7")],
    "a worry": [typed("me quiero morir")],
}


@pytest.mark.parametrize("walk", WALKS)
async def test_no_learners_screen_has_english_on_it(walk):
    app, shown = make_app(language="es"), []
    async with app.run_test(size=(80, 24)) as pilot:
        for keys in WALKS[walk]:
            await pilot.press(*keys)
            await app.workers.wait_for_complete()
            await pilot.pause()
            shown += rows_of(app)
    assert "Inicio" in str(shown) or "Pizarra" in str(shown)
    assert not english_in("\n".join(shown))


async def test_a_learner_who_chose_spanish_is_called_so_and_keeps_it_after_a_look_at_the_names():
    async with (app := make_app()).run_test(size=(80, 24)) as pilot:
        await pilot.press(*typed("idioma", "es"), "escape", "f4", "escape")
        await pilot.pause()
        assert rows_of(app)[0].endswith("Estudiante") and not english_in("\n".join(rows_of(app)))
