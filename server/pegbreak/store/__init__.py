"""Where everything is kept. A store holds opaque bytes, and knows nothing of the game."""
