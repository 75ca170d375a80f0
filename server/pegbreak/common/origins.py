"""Which addresses a list of origins allows. An origin may start its host with `*.`."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

# So narrow that no two URL parsers could find different hosts in what it takes.
_ORIGIN = r"(https?)://((?:\*\.)?[a-z0-9-]+(?:\.[a-z0-9-]+)*)(?::([0-9]{1,5}))?"
_USUAL_PORTS = {"http": 80, "https": 443}


def parse_origin(text: str) -> str:
    """Return an origin as browsers spell it, or raise ValueError."""
    found = re.fullmatch(f"{_ORIGIN}/?", text, re.ASCII | re.IGNORECASE)
    if not found or int(found[3] or 0) > 65535:
        raise ValueError("it must look like https://push.example.org, with no path")
    scheme, host = found[1].lower(), found[2].lower()
    port = int(found[3] or _USUAL_PORTS[scheme])
    return f"{scheme}://{host}" + ("" if port == _USUAL_PORTS[scheme] else f":{port}")


def origin_of(url: str) -> str | None:
    """Return None for anything but a plain http or https address."""
    found = re.fullmatch(r"(\w+://[^/*]+)(/[!-~]*)?", url)
    try:
        return found and parse_origin(found[1])
    except ValueError:
        return None


def allowed_by(origins: Iterable[str], url: str) -> str | None:
    """Return the first of the origins that allows this address."""
    origin = origin_of(url)
    return origin and next((one for one in origins if fnmatchcase(origin, one)), None)
