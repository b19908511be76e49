"""Scenes and their tables on disk."""
