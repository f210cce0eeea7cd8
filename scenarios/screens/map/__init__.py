"""The drawn map of a battle. `drawing.battle_map` is the way in."""
