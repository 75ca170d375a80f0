"""Where a request comes from, and where others can find this server."""

import ipaddress
import logging
import re
from functools import cache
from urllib.parse import quote, urlsplit

import ifaddr
from aiohttp import web

from pegbreak.common.origins import origin_of
from pegbreak.config import Config

# Unix names an adapter by its kind, and Windows by its product.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt)"
    r"|virtual|hyper-v|vmware|vpn|tunnel|wireguard|tailscale|zerotier|hamachi|loopback",
    re.IGNORECASE,
)

log = logging.getLogger(__name__)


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


def share_url(config: Config, request: web.Request, site: str | None = None) -> str:
    """Return the base of links and QR codes, in which `localhost` would be useless."""
    if config.public_url:
        return config.public_url
    own = site or _own_url(config, request)
    try:
        url = urlsplit(own)
        if is_loopback(url.hostname):
            return next(iter(lan_urls(config, url.port or 80)), own)
    except ValueError:
        pass
    return own


def site_of(request: web.Request) -> str | None:
    """Return where the page that asks says it is, since a proxy may keep that from us.

    A link that someone opens gets no say, or it could show another site's QR code as ours.
    """
    is_opened = "text/html" in request.headers.get("Accept", "")
    return None if is_opened else origin_of(request.query.get("site", ""))


def _own_url(config: Config, request: web.Request) -> str:
    # The headers can hold any bytes at all.
    host = quote(_forwarded(config, request, "Host") or request.host, ":[]", errors="replace")
    is_secure = host.endswith(":443") or _forwarded(config, request, "Proto") == "https"
    return _plain(f"{'https' if is_secure else request.scheme}://{host}")


def _forwarded(config: Config, request: web.Request, name: str) -> str:
    """Return what the outermost trusted proxy says in an `X-Forwarded-` header, if anything."""
    if not config.trusted_proxies:
        return ""
    # Some proxies append to the header, and others replace it or pass it on.
    said = ",".join(request.headers.getall(f"X-Forwarded-{name}", ())).split(",")
    return said[-config.trusted_proxies :][0].strip()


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


class OriginCheck:
    """Only this server's own pages may open a connection from a browser.

    Behind a proxy that hides the host's name, they still get in: a page's request to its own
    origin to begin polling bears no `Origin`, and no other page can read the session's id.
    """

    def __init__(self, config: Config) -> None:
        self._config = config
        self._has_warned = False

    def allows(self, origin: str, request: web.Request) -> bool:
        if is_own_origin(self._config, origin, request):
            return True
        if not self._has_warned:
            self._has_warned = True
            log.warning(
                "A page connected from an origin other than the request's Host. Unless that was "
                "another site, a proxy hides this server's name: pages connect more slowly, and "
                "link previews are wrong. Have it pass Host on, or X-Forwarded-Host with "
                "--trusted-proxies, or set --public-url. Unless it also sets X-Forwarded-For, all "
                "players share its address's limits."
            )
        return bool(request.query.get("sid"))


def is_own_origin(config: Config, origin: str, request: web.Request) -> bool:
    hosts = filter(None, (request.host, _forwarded(config, request, "Host")))
    own = [f"{scheme}://{host}" for host in hosts for scheme in ("http", "https")]
    return any(is_same_origin(origin, one) for one in (*own, config.public_url) if one)


def is_same_origin(one: str, other: str) -> bool:
    return _plain(one) == _plain(other)


def _plain(origin: str) -> str:
    """Drop either default port: where TLS ends before a proxy, it gives 80 for an https page."""
    return origin.lower().removesuffix(":80").removesuffix(":443")
