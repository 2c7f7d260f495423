"""This machine's own addresses, with the one that friends nearby are likeliest to reach first."""

import socket
import struct
import sys
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

_PRIVATE = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_FAR_AWAY = {socket.AF_INET: "192.0.2.1", socket.AF_INET6: "2001:db8::1"}
# How the interfaces of VPNs, containers and virtual machines are named.
_VIRTUAL = ("tun", "tap", "utun", "wg", "zt", "docker", "br-", "veth", "virbr", "vmnet", "vboxnet")
_POINT_TO_POINT, _RUNNING = 0x10, 0x40
# SIOCGIFFLAGS and SIOCGIFADDR.
_GET_FLAGS, _GET_ADDRESS = (0x8913, 0x8915) if sys.platform == "linux" else (0xC0206911, 0xC0206921)


class Interface(NamedTuple):
    address: str
    is_virtual: bool = False


def own_addresses() -> list[str]:
    """Return the IPv4 addresses, best first and without loopback."""
    routed = routed_address(socket.AF_INET)
    is_virtual = ({routed: False} if routed else {}) | dict(listed())

    def doubts(address: str) -> tuple[bool, ...]:
        parsed = IPv4Address(address)
        return (
            is_virtual[address],
            parsed.is_link_local,
            not any(parsed in network for network in _PRIVATE),
            # Probably a network that this machine has made for a virtual machine.
            address.endswith(".1") and address != routed,
            parsed not in _PRIVATE[0],  # Homes favour this range, and VPNs the other two.
            address != routed,
        )

    return sorted((each for each in is_virtual if not each.startswith("127.")), key=doubts)


def routed_address(family: socket.AddressFamily) -> str | None:
    """Return the address from which the internet is reached, if it is."""
    # Connecting a datagram socket sends nothing, but makes the system choose an interface.
    try:
        with socket.socket(family, socket.SOCK_DGRAM) as probe:
            probe.connect((_FAR_AWAY[family], 9))
            return str(probe.getsockname()[0])
    except OSError:
        return None


def listed() -> list[Interface]:
    """Return the interfaces that are up, whether or not they lead to a gateway."""
    found = []
    with suppress(OSError, UnicodeError):
        if sys.platform == "win32":  # There, the machine's own name has all of its addresses.
            found = [Interface(each) for each in socket.gethostbyname_ex(socket.gethostname())[2]]
        else:
            for _number, name in socket.if_nameindex():
                with suppress(OSError):  # It has no IPv4 address.
                    (flags,) = struct.unpack_from("H", _ask(_GET_FLAGS, name))
                    address = socket.inet_ntoa(_ask(_GET_ADDRESS, name)[4:8])
                    if flags & _RUNNING:
                        is_virtual = bool(flags & _POINT_TO_POINT) or name.startswith(_VIRTUAL)
                        found.append(Interface(address, is_virtual))
    return found


def _ask(request: int, name: str) -> bytes:
    """Return what the system writes after an interface's name in a `struct ifreq`."""
    if sys.platform == "win32":
        raise OSError("Windows has no such requests")
    import fcntl

    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as any_socket:
        return fcntl.ioctl(any_socket, request, struct.pack("16s24x", name.encode()))[16:]
