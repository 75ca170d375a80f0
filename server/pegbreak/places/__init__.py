"""What all places share. A place is anything that a connection can be in: a room or a party."""
