"""What an operator watches: the health checks, and metrics."""
