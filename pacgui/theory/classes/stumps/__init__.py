"""Weighted votes of stumps, and AdaBoost, which finds one."""
