"""Where this computer can be reached from the same network."""

from dataclasses import dataclass
from ipaddress import AddressValueError, IPv4Address
from urllib.parse import urlsplit

import ifaddr

from weathergage.core.errors import BadInput

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8718
#: In the names of adapters that lead to containers, virtual machines or tunnels, where no phone is.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "virtual", "vmnet", "vmware", "tun", "tap", "wsl", "vpn")


@dataclass(slots=True, frozen=True)
class Network:
    address: str
    adapter: str


def networks() -> list[Network]:
    """This computer's IPv4 addresses, the likeliest to be the home's Wi-Fi first and loopback last."""
    found = [
        Network(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_link_local
    ]
    return sorted(found, key=_unlikelihood)


def _unlikelihood(network: Network) -> tuple[bool, ...]:
    address, is_virtual = IPv4Address(network.address), any(word in network.adapter.lower() for word in _VIRTUAL)
    return address.is_loopback, not address.is_private, is_virtual, not network.address.startswith("192.168.")


def usual(last_used: str) -> str:
    """The address last used if this computer still has it, or else its likeliest on a private network, or none."""
    known = [network.address for network in networks()]
    private = (one for one in known if IPv4Address(one).is_private and not IPv4Address(one).is_loopback)
    return last_used if last_used in known else next(private, "")


def require_own(address: str) -> None:
    """One address of this computer: never 0.0.0.0, which would mean them all."""
    known = [network.address for network in networks()]
    try:
        if address in known or IPv4Address(address).is_loopback:
            return
    except AddressValueError:
        pass
    raise BadInput("table.not_our_address", address=address[:60], known=known)


def tidy_url(url: str) -> str:
    """The address that a tunnel or a proxy gives the table, with no slash at its end."""
    try:
        parts = urlsplit(url)
        is_plain = parts.port != 0 and not (parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and is_plain and url.isascii():
            host = parts.netloc.lower().removesuffix(":443" if parts.scheme == "https" else ":80")
            return f"{parts.scheme}://{host}{parts.path.rstrip('/')}"
    except ValueError:
        pass
    raise BadInput("table.bad_url", url=url[:80])
