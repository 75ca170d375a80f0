"""The store in Redis or in a Redis Cluster, shared by any number of processes."""
