"""Public news, sent to a club's Discord channel in the background."""
