"""The one way out: sockets, and the fan-out that feeds them."""
