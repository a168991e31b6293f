"""Two computers on a network of their own, inside this one, so that no address of the real network is ever used."""

import os
import shlex
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

OURS, THEIRS = "192.168.77.1", "192.168.77.2"
_MARK = "WEATHERGAGE_TEST_OUTER_NETWORK"


def _this_network():
    return str(Path("/proc/self/ns/net").readlink())


def can_be_made():
    tools = all(map(shutil.which, ("unshare", "nsenter", "ip")))
    return tools and subprocess.run(["unshare", "-rn", "true"], capture_output=True, check=False).returncode == 0


def inside(command):
    """That command, run in a new namespace that has no link to any other."""
    return ["unshare", "-rn", "env", f"{_MARK}={_this_network()}", *command]


def is_inside():
    return os.environ.get(_MARK, _this_network()) != _this_network()


@contextmanager
def neighbour(folder, program):
    """From `inside`, add a second computer, and give a script that runs `program` on it."""
    assert is_inside()
    holder = subprocess.Popen(
        ["unshare", "-n", "sh", "-c", "echo; read _"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    with holder:
        holder.stdout.readline()
        there = f"nsenter -t {holder.pid} -n"
        for step in (
            "ip link set lo up",
            f"ip link add wlan0 type veth peer name wlan1 netns {holder.pid}",
            f"ip address add {OURS}/24 dev wlan0",
            "ip link set wlan0 up",
            f"{there} ip address add {THEIRS}/24 dev wlan1",
            f"{there} ip link set wlan1 up",
        ):
            subprocess.run(step.split(), check=True)
        script = folder / "next-door"
        script.write_text(f'#!/bin/sh\nexec {there} {shlex.quote(program)} "$@"\n', encoding="utf-8")
        script.chmod(0o755)
        yield str(script)
