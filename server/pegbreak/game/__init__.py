"""The game, with no I/O: time and randomness are arguments, and every value is immutable."""
