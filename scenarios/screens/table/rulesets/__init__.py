"""What each game system adds to a table's screen."""
