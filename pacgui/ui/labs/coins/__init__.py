"""Coins: why a test error can be trusted, and a training error cannot."""
