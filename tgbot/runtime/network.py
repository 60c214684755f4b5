"""The address at which phones on the home network reach this machine. Finding it sends no packet."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address

_EVERYWHERE = ("0.0.0.0", "::", "")
_VIRTUAL = re.compile("docker|br-|bridge|veth|virbr|vbox|vmnet|u?tun|tap|wg|tailscale")


def own_address(listen_host: str) -> str:
    if listen_host not in _EVERYWHERE:
        return f"[{listen_host}]" if ":" in listen_host else listen_host
    import ifaddr

    adapters = ifaddr.get_adapters()
    return likeliest((each.name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str))


def likeliest(addresses: Iterable[tuple[str, str]]) -> str:
    """Takes pairs of an adapter's name and address. A real adapter in a home router's range wins."""

    def doubts(name: str, text: str) -> tuple[bool, ...]:
        ip = IPv4Address(text)
        at_home = text.startswith("192.168.")
        return ip.is_loopback, ip.is_link_local, bool(_VIRTUAL.match(name)), not ip.is_private, not at_home

    return min(addresses, key=lambda each: doubts(*each), default=("", "127.0.0.1"))[1]
