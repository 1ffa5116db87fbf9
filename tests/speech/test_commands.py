import subprocess
import sys
import wave

from tutoros_tui.settings import Settings
from tutoros_tui.speech.checks import findings
from tutoros_tui.speech.wording import speech_error


def speech(*arguments):
    command = [sys.executable, "-m", "tutoros_tui", "speech", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def seconds(path):
    with wave.open(str(path)) as sound:
        return sound.getnframes() / sound.getframerate()


def test_say_writes_a_file_in_silence_and_does_not_drop_a_minus_sign(recorded, tmp_path):
    results = [speech("say", text, "--to", tmp_path / f"{text}.wav") for text in ("4", "-4")]
    assert [(result.returncode, result.stdout, result.stderr) for result in results] == [(0, "", "")] * 2
    assert seconds(tmp_path / "-4.wav") > seconds(tmp_path / "4.wav") + 0.2


def test_hear_prints_a_line_for_each_file_whatever_its_format_or_fault(ears, recorded, tmp_path):
    import numpy
    import soundfile

    said = recorded("two x equals twelve")
    samples, rate = soundfile.read(said)
    soundfile.write(tmp_path / "stereo.flac", numpy.stack([samples.repeat(2) / 4] * 2, axis=1), rate * 2)
    soundfile.write(tmp_path / "silence.wav", numpy.zeros(8000), 8000)
    soundfile.write(tmp_path / "click.wav", numpy.ones(20), 8000)
    (tmp_path / "notes.wav").write_text("not sound")
    others = (tmp_path / name for name in ("notes.wav", "silence.wav", "click.wav", "stereo.flac"))
    result = speech("hear", said, *others)
    assert result.stdout.splitlines() == ["2x = 12", "", "", "", "2x = 12"]
    assert (result.returncode, result.stderr.strip()) == (
        1,
        str(speech_error("unreadable", path=tmp_path / "notes.wav")),
    )


def test_hearing_leaves_no_sound_or_record_of_use_on_the_disk(ears, recorded, tmp_path, monkeypatch):
    said = recorded("x equals seven")
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    for name in ("HOME", "XDG_CACHE_HOME", "TMPDIR"):
        monkeypatch.setenv(name, str(tmp_path))
    assert speech("hear", said).stdout == "x = 7\n"
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and "tutoros" not in path.parts]


def test_the_voice_is_one_for_the_language_of_the_locale(recorded, tmp_path, monkeypatch):
    results = {}
    for language in ("en", "fr", "zz"):
        (tmp_path / language).mkdir()
        monkeypatch.setenv("TUTOROS_LANGUAGE", str(tmp_path / language))
        results[language] = speech("say", "97", "--to", tmp_path / f"{language}.wav")
    assert abs(seconds(tmp_path / "en.wav") - seconds(tmp_path / "fr.wav")) > 0.02
    assert "no voice for the language “zz”" in results["zz"].stderr


def test_a_lower_rate_makes_a_longer_recording(recorded, tmp_path, monkeypatch):
    for rate in ("120", "180"):
        monkeypatch.setenv("TUTOROS_SPEECH_RATE", rate)
        speech("say", "Subtract seven from both sides.", "--to", tmp_path / f"{rate}.wav")
    assert (tmp_path / "120.wav").stat().st_size > 1.2 * (tmp_path / "180.wav").stat().st_size


def test_the_test_plays_a_sentence_and_prints_what_it_hears(ears, sound_card, recorded):
    command = [sys.executable, "-m", "tutoros_tui", "speech", "test", "--seconds", "7"]
    said = recorded("two x equals twelve")
    with sound_card.recording() as speaker, subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as test:
        next(line for line in test.stdout if "Listening" in line)
        sound_card.speak_into_microphone(said)
        assert "2x = 12" in test.stdout.read()
    assert test.returncode == 0
    assert speaker.seconds_of_sound > 1


def test_each_missing_part_gets_its_own_line(no_sound_card, tmp_path):
    settings = Settings(tmp_path, speech_voice="nobody", speech_model=tmp_path / "gone", microphone="headset")
    expected = [
        speech_error("named_voice", name="nobody"),
        speech_error("speaker"),
        speech_error("named_device", kind="microphone", name="headset"),
        speech_error("model", path=tmp_path / "gone"),
    ]
    assert [(found.works, found.detail) for found in findings(settings)] == [(False, str(error)) for error in expected]
