"""Tells how a phone on the same network reaches the development server."""

import io
import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import segno

from .server import EVERY_ADDRESS

HOME_NETWORK = IPv4Network("192.168.0.0/16")
# The names of adapters that lead to containers, virtual machines and VPNs.
VIRTUAL = re.compile(
    r"^(br-|veth|virbr|u?tun|tap|wg|zt|lx[cd]|bridge)|docker|virtual|vmnet|vmware|vpn|tailscale",
    re.IGNORECASE,
)


def phone_advice(host: str, port: int) -> str:
    """`host` is the address that the server listens on."""
    if IPv4Address(host).is_loopback:
        return "To play it on a phone too, add --host."
    addresses = own_addresses() if host == EVERY_ADDRESS else [host]
    if not addresses:
        return "This computer is on no network, so a phone cannot reach it."
    first, *others = (f"http://{address}:{port}/" for address in addresses)
    code = io.StringIO()
    segno.make_qr(first).terminal(code, compact=True, border=2)
    return (
        f"{code.getvalue()}On a phone on the same Wi-Fi, scan this code or open {first}\n"
        f"If that does not load, let Python through this computer's firewall"
        + (f", or try {' or '.join(others)}" if others else ".")
    )


def own_addresses() -> list[str]:
    """The likeliest first. The system lists them, so nothing is sent."""
    found = [
        (bool(VIRTUAL.search(adapter.nice_name)), address not in HOME_NETWORK, address)
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4)
        if not (address.is_loopback or address.is_link_local)
    ]
    return [str(address) for *_, address in sorted(found)]
