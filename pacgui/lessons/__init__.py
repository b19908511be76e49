"""Lessons: steps with a text, a scene and a list of what is shown."""
