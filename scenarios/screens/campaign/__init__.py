"""A campaign's screens: one folder for each system, beside what they share."""
