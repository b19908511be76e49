"""Choosing k: which of the nested classes H₁ ⊆ … ⊆ H_K the hypothesis is taken from."""
