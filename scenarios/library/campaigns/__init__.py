"""The campaign file format: what all systems share, and what each adds."""
