"""Players: their devices, and the one history that those share."""
