"""Drawing in pixels, alike on the screen and in vector files."""
