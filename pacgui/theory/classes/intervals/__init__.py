"""Unions of at most k intervals on the line."""
