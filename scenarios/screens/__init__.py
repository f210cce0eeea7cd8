"""What each audience may see, as plain data for templates and the API."""
