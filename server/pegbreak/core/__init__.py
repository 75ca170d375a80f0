"""What every feature is given: connections, typed messages, due work and the record of outages."""
