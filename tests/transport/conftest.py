import logging

import engineio.async_socket
import pytest

from pegbreak.transport import engine_socket, wire
from tests.transport.bare import BareWire, Clock


@pytest.fixture
def clock(monkeypatch):
    """Stop the wire's clock, so that no timeout closes what a missing guard left open."""
    clock = Clock()
    for module in (wire, engine_socket, engineio.async_socket):
        monkeypatch.setattr(module, "time", clock)
    monkeypatch.setattr(wire, "SWEEP_SECONDS", 0.01)
    return clock


@pytest.fixture
async def bare(site, clock):
    return await BareWire.serve(site)


@pytest.fixture
def quiet_log(caplog):
    caplog.set_level(logging.INFO)
    yield
    records = caplog.get_records("call")
    assert not [record for record in records if record.exc_info or record.levelno > logging.INFO]
