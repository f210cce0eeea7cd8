"""The Django app: everything that knows about games."""
