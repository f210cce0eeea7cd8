"""Pages, the API, and who may reach them."""
