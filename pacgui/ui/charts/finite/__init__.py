"""The charts of a finite class."""
