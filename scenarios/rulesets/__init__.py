"""Dice, and each game system's arithmetic. Plain Python: nothing here knows Django or a battle."""
