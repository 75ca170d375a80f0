"""Rooms: up to eight players, who see every board. `rules/` decides, and the rest serves."""
