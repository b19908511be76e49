"""Half-planes, and their three learners."""
