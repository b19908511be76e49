"""Distributions, and the exact mass of a region under each."""
