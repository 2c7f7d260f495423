"""Two test hosts with no route out, joined by a slow and uneven link."""

import ctypes
import fcntl
import os
import random
import select
import struct
import subprocess
import sys
import time
from collections import deque
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.shipping.x11 import running
from tools.art import ROOT

HOST_ADDRESS, GUEST_ADDRESS = "10.77.0.1", "10.77.0.2"
# Each way, so a round trip takes 150 ms, give or take 50.
DELAY_SECONDS, JITTER_SECONDS = 0.075, 0.025
RATE = "tbf rate 5mbit burst 16kb latency 400ms"
_TUNSETIFF, _TUN_WITHOUT_HEADERS = 0x400454CA, 0x1001


def run(command):
    subprocess.run(command.split(), check=True)


@contextmanager
def two_hosts():
    """Gives the names of the host's namespace and the guest's."""
    hosts = {f"mano-host-{os.getpid()}": HOST_ADDRESS, f"mano-guest-{os.getpid()}": GUEST_ADDRESS}
    with ExitStack() as stack:
        ends = []
        for name, own in hosts.items():
            run(f"ip netns add {name}")
            stack.callback(run, f"ip netns del {name}")
            with inside(name):
                ends.append(os.open("/dev/net/tun", os.O_RDWR))
                stack.callback(os.close, ends[-1])
                fcntl.ioctl(
                    ends[-1], _TUNSETIFF, struct.pack("16sH", b"wire", _TUN_WITHOUT_HEADERS)
                )
            run(f"ip -n {name} addr add {own}/24 dev wire")
            run(f"ip -n {name} link set lo up")
            run(f"ip -n {name} link set wire up")
            run(f"ip -n {name} route add default dev wire")
            shape(name)
        wire = [sys.executable, "-m", __name__, *map(str, ends)]
        stack.enter_context(running(wire, cwd=ROOT, pass_fds=ends))
        yield tuple(hosts)


@contextmanager
def lone_host():
    """Gives the name of a host with only loopback, which also answers to `HOST_ADDRESS`."""
    name = f"mano-lone-{os.getpid()}"
    run(f"ip netns add {name}")
    try:
        run(f"ip -n {name} addr add {HOST_ADDRESS}/32 dev lo")
        run(f"ip -n {name} link set lo up")
        yield name
    finally:
        run(f"ip netns del {name}")


def shape(name, queue=RATE):
    run(f"tc -n {name} qdisc replace dev wire root {queue}")


def carry(ends):
    """Passes packets between the two hosts, late. Not every kernel has `netem` to do this."""
    on_the_way = deque()
    while True:
        wait = max(on_the_way[0][0] - time.monotonic(), 0) if on_the_way else None
        for end in select.select(ends, [], [], wait)[0]:
            due = time.monotonic() + DELAY_SECONDS + random.uniform(-1, 1) * JITTER_SECONDS
            on_the_way.append((due, ends[1 - ends.index(end)], os.read(end, 65536)))
        while on_the_way and on_the_way[0][0] <= time.monotonic():
            os.write(*on_the_way.popleft()[1:])


@contextmanager
def inside(name):
    """Sockets and processes that this thread opens meanwhile belong to that host."""

    def enter(file):
        assert ctypes.CDLL(None).setns(file.fileno(), 0) == 0

    with Path("/proc/thread-self/ns/net").open() as own, Path("/run/netns", name).open() as other:
        enter(other)
        try:
            yield
        finally:
            enter(own)


if __name__ == "__main__":
    carry(list(map(int, sys.argv[1:])))
