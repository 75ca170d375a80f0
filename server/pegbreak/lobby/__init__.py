"""Finding a game: the ones that are yours, and a new one with a stranger."""
