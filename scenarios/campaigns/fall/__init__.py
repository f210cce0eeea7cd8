"""The HotT Fall Campaign."""
