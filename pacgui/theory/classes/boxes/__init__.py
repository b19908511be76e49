"""Thresholds, intervals and rectangles: closed boxes with 1, 2 and 4 free sides."""
