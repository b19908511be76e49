"""Each topic's state and analysis, without Qt."""
