"""One load generator for Pegbreak and for the same game on boardgame.io and Colyseus."""
