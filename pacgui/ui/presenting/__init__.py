"""Giving a lecture."""
