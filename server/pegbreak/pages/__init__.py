"""The built client, and what a chat shows for a link to it."""
