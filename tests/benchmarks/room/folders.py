"""Each kind of class folder. Given a network, each returns the folder's path on every host. Host 0 is the teacher's."""

import os
import subprocess

from tests.benchmarks.room.hosts import run, seconds_until

_SAMBA = """
[global]
server role = standalone server
interfaces = {address}/24
bind interfaces only = yes
disable netbios = yes
smb ports = 445
load printers = no
log file = {home}/log
{folders}

[class]
path = {home}/share
read only = no
"""
_SYNCTHING = """<configuration version="36">
<folder id="class" path="{path}" fsWatcherEnabled="true" fsWatcherDelayS="1" rescanIntervalS="60">
<maxConflicts>10</maxConflicts>
{sharers}
</folder>
{devices}
<gui enabled="false"></gui>
<options>
<listenAddress>tcp://{address}:22000</listenAddress>
<globalAnnounceEnabled>false</globalAnnounceEnabled>
<localAnnounceEnabled>false</localAnnounceEnabled>
<relaysEnabled>false</relaysEnabled>
<natEnabled>false</natEnabled>
<stunKeepaliveStartS>0</stunKeepaliveStartS>
<urAccepted>-1</urAccepted>
<crashReportingEnabled>false</crashReportingEnabled>
<autoUpgradeIntervalH>0</autoUpgradeIntervalH>
<startBrowser>false</startBrowser>
<reconnectionIntervalS>5</reconnectionIntervalS>
</options>
</configuration>
"""


def plain(network, top):
    """One folder on one disk, which cannot be partitioned."""
    (top / "share").mkdir()
    return [top / "share"] * network.count


def samba(network, top):
    """The server is on the teacher's host. Every host mounts it with rclone, which needs no SMB in the kernel."""
    (home := top / "samba").joinpath("share").mkdir(parents=True)
    kept = ("private dir", "lock directory", "state directory", "cache directory", "pid directory", "ncalrpc dir")
    folders = "\n".join(f"{name} = {home}" for name in kept)
    (config := home / "smb.conf").write_text(_SAMBA.format(address=network.address(0), home=home, folders=folders))
    password = os.urandom(8).hex()
    run(*network.on(0), "smbpasswd", "-c", config, "-s", "-a", "root", input=f"{password}\n" * 2)
    network.start(0, home / "output", "smbd", "--foreground", "--no-process-group", "--configfile", config)
    seconds_until(lambda: ":445" in run(*network.on(0), "ss", "-ltn"), "Samba listening")
    login = [
        "--smb-host",
        network.address(0),
        "--smb-user",
        "root",
        "--smb-pass",
        run("rclone", "obscure", password).strip(),
    ]
    paths = [top / f"share-{host}" for host in range(network.count)]
    for host, path in enumerate(paths):
        path.mkdir()
        network.callback(subprocess.run, ["umount", "--lazy", path], capture_output=True)
        command = ["rclone", "mount", ":smb:class", path, *login, "--dir-cache-time", "1s"]
        network.start(host, top / f"rclone-{host}.log", *command)
    seconds_until(lambda: all(map(os.path.ismount, paths)), "mounting the share")
    return paths


def syncthing(network, top):
    """Each seat is paired with the teacher's machine, by its address."""
    homes, names = [top / f"syncthing-{host}" for host in range(network.count)], []
    for host, home in enumerate(homes):
        run(*network.on(host), "syncthing", "generate", "--home", home, "--no-default-folder", "--skip-port-probing")
        names.append(run(*network.on(host), "syncthing", "serve", "--home", home, "--device-id").strip())
    for host, home in enumerate(homes):
        (home / "class" / ".stfolder").mkdir(parents=True)
        peers = [0, host] if host else range(network.count)
        addresses = {names[peer]: f"<address>tcp://{network.address(peer)}:22000</address>" for peer in peers}
        config = _SYNCTHING.format(
            path=home / "class",
            address=network.address(host),
            sharers="\n".join(f'<device id="{name}"></device>' for name in addresses),
            devices="\n".join(f'<device id="{name}">{address}</device>' for name, address in addresses.items()),
        )
        (home / "config.xml").write_text(config)
        command = ["syncthing", "serve", "--home", home, "--no-browser", "--no-restart", "--no-upgrade"]
        network.start(host, home / "output", *command, STHASHING="standard", STMONITORED="1")
    return [home / "class" for home in homes]


KINDS = {"plain": plain, "samba": samba, "syncthing": syncthing}
