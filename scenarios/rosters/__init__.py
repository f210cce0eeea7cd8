"""Army-list readers. Plain Python: bytes in, a `Roster` out."""
