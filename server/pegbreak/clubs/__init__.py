"""Clubs: a standing place whose members compare their daily codes and parties."""
