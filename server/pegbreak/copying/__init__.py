"""`pegbreak copy`: from one store to another."""
