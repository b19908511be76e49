"""What the scene's choices, bounds and results are called in the user's language."""
