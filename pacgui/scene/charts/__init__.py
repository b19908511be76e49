"""What the charts show of a scene."""
