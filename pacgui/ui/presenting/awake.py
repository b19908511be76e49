"""Keeps the display awake."""


def keep_awake(awake: bool) -> None:
    """Returns at once."""
