"""Where a request comes from, and where others can find this server."""

import ipaddress
from functools import cache
from urllib.parse import quote, urlsplit

import ifaddr
from aiohttp import web

from pegbreak.config import Config

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale")


@cache
def lan_address() -> str | None:
    """Pick the likeliest address of this machine on the local network, without sending anything."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), not address.is_private, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (address := ipaddress.ip_address(ip.ip)).is_loopback
        and not address.is_link_local
    ]
    return min(found, key=lambda candidate: candidate[:2])[2] if found else None


def is_loopback(host: str | None) -> bool:
    try:
        address = ipaddress.ip_address(host or "")
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def lan_url(config: Config, port: int) -> str | None:
    """Return where other devices can reach this server, if they can."""
    host = lan_address() if config.host in (None, "0.0.0.0", "::") else config.host
    if host is None or is_loopback(host):
        return None
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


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
            return lan_url(config, url.port or 80) or own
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
