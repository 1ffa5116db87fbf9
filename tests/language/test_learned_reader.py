import subprocess
import sys
from dataclasses import replace
from random import Random
from unicodedata import normalize

import pytest

from tutoros_tui import Tutor
from tutoros_tui.kernel.state import Message
from tutoros_tui.language.classifier import Classifier, trained
from tutoros_tui.language.concern import is_worrying
from tutoros_tui.language.examples import examples
from tutoros_tui.language.features import features_of
from tutoros_tui.language.meaning import Hearing, Intent
from tutoros_tui.language.understand import understand
from tutoros_tui.locales import speaking

SOLVING = Hearing(frozenset("x"))


def test_the_weights_know_every_list_of_examples():
    labels = {label for label in examples() if label.split()[0] not in ("concern", "harmless")}
    assert set(trained("intents").labels) == labels


def test_the_tutors_question_tells_a_reply_from_a_request():
    asked = replace(SOLVING, asked="Is the cyclist going faster or slower?")
    assert understand("slower", SOLVING).intent is Intent.SLOWER
    assert (understand("slower", asked).topic, understand("slower", asked).words) == ("on_topic", "slower")


def test_words_that_it_has_never_met_are_asked_about():
    assert understand("vorpal snicker frumious", SOLVING).intent is Intent.UNCLEAR


def test_a_question_keeps_the_maths_that_it_is_about():
    meaning = understand("what does 3x mean", SOLVING)
    assert (meaning.intent, meaning.topic, meaning.about) == (Intent.WHY, "part", ("3x",))


def test_a_hint_without_the_answer_is_a_hint_and_a_limit():
    tutor = Tutor.for_problem("3x + 5 = 20")
    assert tutor.say("give me a hint but don't tell me the answer").rung == 1
    assert "locked" in tutor.state.policies


def test_reading_needs_no_numpy():
    program = (
        "import sys; from tutoros_tui.language.remarks import Hearing, remark_in;"
        "assert remark_in('im stuck', Hearing()).intent == 'help'; assert not {'numpy', 'sklearn'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_training_gives_the_same_weights_each_time():
    pytest.importorskip("sklearn")
    from tutoros_tui.language.training.fitting import fitted
    from tutoros_tui.language.training.samples import for_intents

    few = {label: texts[:6] for label, texts in examples().items()}
    first, second = (fitted(for_intents(few, Random(0))) for _ in range(2))
    chances = Classifier(first).chances(features_of("hint please"))
    assert first == second and max(chances, key=chances.get) == "help"


def test_only_the_maths_and_the_intent_of_a_message_are_stored(tmp_path):
    tutor = Tutor.for_problem("3x + 5 = 20", data_dir=tmp_path)
    typed = ["my hamster Biscuit is in Leeds", "i think 3x = 15 because Priya showed me", "can i have a hint"]
    traces = [tutor.say(message).trace for message in typed]
    stored = "".join(path.read_text("utf-8") for path in tmp_path.rglob("*.json")) + str(traces)
    assert not any(word in stored.lower() for word in ("hamster", "biscuit", "leeds", "priya"))
    assert [message.text for message in tutor.view.chat if not message.from_tutor] == typed
    chat = Tutor.for_problem("3x + 5 = 20", data_dir=tmp_path).view.chat
    assert [message.text for message in chat if not message.from_tutor] == [
        "(said something)",
        "3x = 15",
        "(asked for help)",
    ]


@pytest.mark.parametrize(("text", "kept"), [("3x = 15", "3x = 15"), ("my nan is ill", "(said something)")])
def test_a_message_saved_with_its_words_loses_them_when_it_is_next_stored(text, kept):
    assert Message(text, from_tutor=False).as_stored.text == kept


def test_a_sum_about_a_family_is_no_worry_unless_it_shows_a_sign_of_one():
    sum_ = "Ravi saw Ola's mum giving Ola 6 plums every day to eat at school. How many did she eat in 5 days?"
    told = "My dad hits me 3 times a day and has done for 2 years now. How many more times will it happen?"
    assert (is_worrying(sum_), is_worrying(told)) == (False, True)


@pytest.mark.parametrize("typed", ["¿whát does 3x mean?", "i thínk its 5", "i want to dié", "he\u0301lp"])
def test_accents_make_no_difference(typed):
    plain = normalize("NFD", typed).encode("ascii", "ignore").decode()
    assert understand(typed, SOLVING) == understand(plain, SOLVING)


def test_another_language_is_trained_on_its_own_examples_into_its_own_folder(tmp_path):
    pytest.importorskip("sklearn")
    (folder := tmp_path / "eo" / "language" / "examples").mkdir(parents=True)
    lists = {"help": "helpu min | ĉu vi helpos", "skip": "preterlasu | la sekvan", "concern": "li batas min"}
    lists["harmless talk"] = "mi havas katon"
    (folder / "all.toml").write_text("\n".join(f'"{label}" = "{said}"' for label, said in lists.items()), "utf-8")
    subprocess.run([sys.executable, "-m", "tutoros_tui.language.training", tmp_path / "eo"], check=True)
    with speaking(tmp_path / "eo"):
        assert trained("intents").labels == ["help", "skip"]
        assert understand("cu vi helpos", SOLVING).intent is Intent.HELP
