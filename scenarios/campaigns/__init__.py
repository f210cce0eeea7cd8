"""Campaigns: one folder for each system, beside what they share."""
