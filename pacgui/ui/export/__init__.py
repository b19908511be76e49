"""Pictures, figures, animations, slides and notes, from the window and the command line."""
