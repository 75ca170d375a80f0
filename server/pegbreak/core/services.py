"""The parts that the process has once, and that features share."""

from random import SystemRandom

from pegbreak.common.clock import Clock
from pegbreak.config import Config
from pegbreak.core.due import DueWork
from pegbreak.core.histories import Histories
from pegbreak.core.people import People
from pegbreak.core.roll_call import RollCall
from pegbreak.core.uptime import Uptime
from pegbreak.solver_client.queue import Solver
from pegbreak.store.base import Store
from pegbreak.transport.addresses import OriginCheck
from pegbreak.transport.limits import Gate
from pegbreak.transport.wire import Wire


class Services:
    def __init__(self, config: Config, store: Store, clock: Clock) -> None:
        self.config = config
        self.store = store
        self.clock = clock
        self.random = SystemRandom()
        self.wire = Wire(OriginCheck(config).allows)
        self.gate = Gate(config, clock)
        self.uptime = Uptime(store, clock, lambda: self.wire.connection_count > 0)
        self.due = DueWork(store, clock)
        self.people = People(store, clock, self.due)
        self.histories = Histories(store, clock, config.limits, self.people, self.due)
        self.roll_call = RollCall(store, clock, self.wire)
        self.solver = Solver()
