"""The heights at which things stand when the scene is on the line, as shares of the picture."""

HYPOTHESIS = 0.055
TARGET = 0.16
LANE = TARGET - HYPOTHESIS
POINTS = 0.31
POINTS_SPREAD = 0.06
DENSITY_BASE = 0.42
DENSITY_TOP = 0.87
BAND = 13  # half the thickness of the bands of f and h, in pixels
GUESS = 0.88  # once it is revealed beside them
LINES_TOP = 0.92  # where the lines that rise from the bands end
LABELS = 0.925
