"""What happens in a party: rounds, players, standings, views and the stored documents. Pure."""
