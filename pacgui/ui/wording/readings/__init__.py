"""How each single figure of a slide is read off an analysis, topic by topic."""
