"""The charts of boosting."""
