"""The bounds, and when each of them holds."""
