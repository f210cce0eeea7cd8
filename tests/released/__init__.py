"""What each release promised: its programs keep working, and its stored data opens whole."""
