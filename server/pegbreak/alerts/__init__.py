"""Calls absent players back, by Web Push."""
