"""Parties and challenges: one code, and a board for each of many players."""
