"""The charts of a class that gains members as its setting k rises."""
