"""Labels, paragraphs and formulas."""
