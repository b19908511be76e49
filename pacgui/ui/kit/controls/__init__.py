"""Buttons, fields, sliders, menus and the panels that hold them."""
