"""What each action does to a battle. Rules never query, read the clock or build HTML."""
