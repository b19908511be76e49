"""The bounds, when each of them holds, and the exact probabilities that they bound."""
