"""Lengths of time. Those with no unit in their name are in seconds, as a store's lifetimes are."""

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

MINUTE_MS = 1000 * MINUTE
HOUR_MS = 1000 * HOUR
DAY_MS = 1000 * DAY
