"""The rules of a club. They are pure: the time is an argument."""
