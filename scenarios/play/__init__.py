"""What every kind of game is made of: a world of rows in memory, and actions played on it."""
