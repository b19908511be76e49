"""Regions of the line and the plane."""
