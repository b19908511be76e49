"""Exercises: what a step asks, its variants, and the marking of an answer."""
