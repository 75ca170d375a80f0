"""Where rooms are kept. A store holds opaque documents and knows nothing of the game."""
