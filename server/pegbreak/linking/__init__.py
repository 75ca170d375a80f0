"""Linking a device: two pages talk through the server, which keeps nothing that they say."""
