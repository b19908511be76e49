"""A step of a lesson as a slide: its text, and just what it lists."""
