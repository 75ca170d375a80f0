"""What happens in a room: seats, modes, commands, views and the stored document. Pure."""
