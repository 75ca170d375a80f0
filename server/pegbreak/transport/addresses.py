"""Where a request comes from, and where others can find this server."""

import ipaddress
import re
from functools import cache
from urllib.parse import quote, urlsplit

import ifaddr
from aiohttp import web

from pegbreak.config import Config

# Unix names an adapter by its kind, and Windows by its product.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt)"
    r"|virtual|hyper-v|vmware|vpn|tunnel|wireguard|tailscale|zerotier|hamachi|loopback",
    re.IGNORECASE,
)


@cache
def lan_addresses() -> list[str]:
    """List this machine's addresses on local networks, likeliest first, without sending anything.

    One that ends in .1 is seldom given out by a router: this machine made that network itself.
    """
    doubts = {
        ip.ip: (
            bool(_VIRTUAL_ADAPTER.search(adapter.nice_name)),
            not address.is_private,
            ip.ip.endswith(".1"),
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (address := ipaddress.ip_address(ip.ip)).is_loopback
        and not address.is_link_local
    }
    return sorted(doubts, key=doubts.__getitem__)


def is_loopback(host: str | None) -> bool:
    try:
        address = ipaddress.ip_address(host or "")
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def lan_urls(config: Config, port: int) -> list[str]:
    """Return where other devices may reach this server, likeliest first."""
    hosts = lan_addresses() if config.host in (None, "0.0.0.0", "::") else [str(config.host)]
    return [
        f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        for host in hosts
        if not is_loopback(host)
    ]


def share_url(config: Config, request: web.Request) -> str:
    """Return the base of links and QR codes, in which `localhost` would be useless."""
    if config.public_url:
        return config.public_url
    forwarded = request.headers.get("X-Forwarded-Proto") if config.trusted_proxies else None
    # The header can hold any bytes at all.
    host = quote(request.host, safe=":[]", errors="replace")
    own = f"{'https' if forwarded == 'https' else request.scheme}://{host}"
    try:
        url = urlsplit(own)
        if is_loopback(url.hostname):
            return next(iter(lan_urls(config, url.port or 80)), own)
    except ValueError:
        pass
    return own


def client_address(config: Config, request: web.Request) -> str:
    """Return the address that limits count by. One IPv6 network counts as one address."""
    address = request.remote or ""
    if config.trusted_proxies:
        # Each proxy appends its peer. Anything further left is the client's own claim.
        hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        if len(hops) >= config.trusted_proxies:
            address = hops[-config.trusted_proxies].strip() or address
    if ":" not in address:
        return address
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))


def allows_origin(config: Config, origin: str, request: web.Request) -> bool:
    """Only this server's own pages may use it from a browser."""
    scheme, _, host = origin.lower().partition("://")
    return origin == config.public_url or (
        scheme in ("http", "https") and host == request.host.lower()
    )
