"""Concept classes and their learners."""
