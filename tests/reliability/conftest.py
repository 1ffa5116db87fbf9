import subprocess

import pytest


class Disk:
    """A real filesystem of one megabyte. It is mounted where only this test sees it, and goes with its shell."""

    def __init__(self, shell, place):
        self._shell, self._place = shell, place
        self.path = place.joinpath("/proc", str(shell.pid), "root", *place.parts[1:])

    def mount(self, options):
        print(f"mount -t tmpfs -o {options} disk '{self._place}'; echo $?", file=self._shell.stdin, flush=True)
        return self._shell.stdout.readline() == "0\n"

    def fill(self):
        with pytest.raises(OSError, match="No space"):
            (self.path / "filler").write_bytes(bytes(2 << 20))

    def protect(self):
        assert self.mount("remount,ro")

    def mend(self):
        assert self.mount("remount,rw")
        (self.path / "filler").unlink(missing_ok=True)


@pytest.fixture
def disk(tmp_path):
    command = ["unshare", "--map-root-user", "--mount", "sh"]
    try:
        subprocess.run([*command, "-c", ":"], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("needs Linux user namespaces, to mount a small disk")
    (place := tmp_path / "disk").mkdir()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as shell:
        if not (disk := Disk(shell, place)).mount("size=1m"):
            pytest.skip("needs leave to mount a small disk")
        yield disk
