"""The page of the editor on which a step is made an exercise."""
