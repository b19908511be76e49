"""Seeded draws, and many samples at once."""
