"""Test hosts in network namespaces, joined by a switch of their own. No route leads anywhere else."""

import os
import subprocess
import time
from contextlib import ExitStack, suppress


def run(*command, **options):
    return subprocess.run([*map(str, command)], check=True, capture_output=True, text=True, **options).stdout


def seconds_until(is_so, what, limit=180):
    began = time.monotonic()
    while not is_so():
        if time.monotonic() - began > limit:
            raise SystemExit(f"FAILED: {what} did not happen in {limit} s")
        time.sleep(0.1)
    return time.monotonic() - began


def stop(process):
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(5)
    process.kill()
    process.wait()


class Network(ExitStack):
    """Everything that is made or started here is taken away at the end of the `with`."""

    def __init__(self, count):
        super().__init__()
        self.count, self._prefix = count, f"tutoros{os.getpid()}"

    def build(self):
        switch = self._namespace("switch")
        run("ip", "-n", switch, "link", "add", "bridge0", "up", "type", "bridge")
        for host in range(self.count):
            name, port = self._namespace(host), f"port{host}"
            run("ip", "-n", switch, "link", "add", port, "up", "type", "veth", "peer", "eth0", "netns", name)
            run("ip", "-n", name, "address", "add", f"{self.address(host)}/24", "dev", "eth0")
            for link in ("lo", "eth0"):
                run("ip", "-n", name, "link", "set", link, "up")
            assert not run("ip", "-n", name, "route", "show", "default")
        self.heal(range(self.count))

    def address(self, host):
        return f"10.77.0.{host + 1}"

    def cut_off(self, hosts):
        """Their packets are dropped without a word, as when a switch dies."""
        for host in hosts:
            run("ip", "-n", f"{self._prefix}-switch", "link", "set", f"port{host}", "nomaster")

    def heal(self, hosts):
        for host in hosts:
            run("ip", "-n", f"{self._prefix}-switch", "link", "set", f"port{host}", "master", "bridge0")

    def on(self, host):
        """What to put before a command. Only the network is entered, so the host's mounts are seen from here."""
        return ["nsenter", f"--net=/run/netns/{self._prefix}-{host}"]

    def start(self, host, log, *command, **environment):
        with log.open("w") as output:
            process = subprocess.Popen(
                [*self.on(host), *map(str, command)],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                env={"PATH": os.environ["PATH"], "HOME": str(log.parent), **environment},
                start_new_session=True,
            )
        self.callback(stop, process)

    def _namespace(self, name):
        run("ip", "netns", "add", name := f"{self._prefix}-{name}")
        self.callback(run, "ip", "netns", "delete", name)
        return name
