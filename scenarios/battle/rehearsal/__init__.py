"""Playing a scenario's script many times in memory, to see what it does with no players."""
