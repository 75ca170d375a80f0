"""What a chat shows for a link: a title, a description and a picture."""
