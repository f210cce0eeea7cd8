"""The projector's screen, and the spectators' phones. Everyone is sent the same."""
