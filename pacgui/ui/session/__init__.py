"""What is open and what is running. The views listen to this."""
