"""The server: settings, URLs, ASGI and the entry point. No game rules."""
