"""The edge of the server: Socket.IO, HTTP, and the limits on both."""
