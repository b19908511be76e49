"""A desktop app for teaching PAC learning."""

__version__ = "2.0.0"
