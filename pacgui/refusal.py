"""The error for input that is refused, and the limits that files and tables share."""

MAX_ROWS = 100_000
MAX_FILE_BYTES = 20_000_000
MAX_COORDINATE = 1e18


class Refusal(ValueError):
    """Input that cannot be used. The message is one line for the user, and names the cause."""
