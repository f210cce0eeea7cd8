"""The captain's tablet and the player's phone: one screen."""
