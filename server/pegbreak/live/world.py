"""The time and the chance that the pure game takes as arguments."""

from random import SystemRandom

from pegbreak.common.clock import now_ms

__all__ = ["now_ms", "random"]

random = SystemRandom()
