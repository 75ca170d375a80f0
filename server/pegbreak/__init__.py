"""Pegbreak: the code-breaking board game, live on the web."""
