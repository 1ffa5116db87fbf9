"""A private PulseAudio with a speaker and a microphone that have no hardware behind them."""

import os
import subprocess
import time
from array import array
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from threading import Thread

RATE = 16000
_AUDIBLE = 300


class SoundCard:
    def __init__(self, folder):
        self.variables = {"PULSE_SERVER": f"unix:{folder}/socket", "PULSE_COOKIE": f"{folder}/cookie"}
        self._loops = 0

    @classmethod
    @contextmanager
    def running(cls):
        with TemporaryDirectory() as folder:
            card = cls(folder)
            modules = [
                f"native-protocol-unix socket={folder}/socket auth-anonymous=1",
                "null-sink sink_name=speaker norewinds=1",
                "null-sink sink_name=room norewinds=1",
                "remap-source source_name=microphone master=room.monitor",
            ]
            options = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no"]
            private = {"HOME": folder, "XDG_RUNTIME_DIR": folder, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
            command = ["pulseaudio", *options, *(f"--load=module-{module}" for module in modules)]
            with subprocess.Popen(command, env=os.environ | private, stderr=subprocess.DEVNULL) as server:
                try:
                    until(lambda: card._run("pactl", "set-default-source", "microphone").returncode == 0)
                    card._run("pactl", "set-default-sink", "speaker")
                    yield card
                finally:
                    server.terminate()

    def speak_into_microphone(self, path):
        self._run("paplay", "--device=room", path).check_returncode()

    @contextmanager
    def echoing(self):
        """The microphone hears the speaker, at full strength and a little late."""
        loop = ["module-loopback", "source=speaker.monitor", "sink=room", "latency_msec=150", "adjust_time=0"]
        module, self._loops = self._run("pactl", "load-module", *loop).stdout.strip(), 1
        try:
            yield
        finally:
            self._run("pactl", "unload-module", module)
            self._loops = 0

    def playing(self):
        """How many streams are open on the speaker."""
        return len(self._run("pactl", "list", "short", "sink-inputs").stdout.splitlines()) - self._loops

    def listening(self):
        """Whether any stream is open on the microphone."""
        sources = (line.split() for line in self._run("pactl", "list", "short", "sources").stdout.splitlines())
        microphone = next(number for number, name, *_ in sources if name == b"microphone")
        streams = self._run("pactl", "list", "short", "source-outputs").stdout.splitlines()
        return any(line.split()[1] == microphone for line in streams)

    @contextmanager
    def recording(self):
        command = ["parec", "--device=speaker.monitor", "--channels=1", f"--rate={RATE}", "--latency-msec=10"]
        with subprocess.Popen(command, env=os.environ | self.variables, stdout=subprocess.PIPE) as recorder:
            try:
                yield (recording := Recording(recorder.stdout))
            finally:
                recorder.terminate()
            recording.keeper.join()

    def _run(self, *command):
        return subprocess.run(command, env=os.environ | self.variables, capture_output=True)


class Recording:
    """What comes out of the speaker."""

    def __init__(self, pipe):
        self.samples, self.first_sound, self.last_sound = array("h"), None, None
        self.keeper = Thread(target=self._keep, args=[pipe], daemon=True)
        self.keeper.start()
        until(lambda: self.samples)

    @property
    def seconds_of_sound(self):
        loud = [place for place, sample in enumerate(self.samples) if abs(sample) > _AUDIBLE]
        return (loud[-1] - loud[0]) / RATE if loud else 0

    def _keep(self, pipe):
        while len(sound := pipe.read(RATE // 50)) == RATE // 50:
            self.samples += (block := array("h", sound))
            if max(map(abs, block)) > _AUDIBLE:
                self.last_sound = time.monotonic()
                self.first_sound = self.first_sound or self.last_sound


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
