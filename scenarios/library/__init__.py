"""The scenario format, and the scenarios that ship."""
