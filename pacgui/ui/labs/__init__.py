"""The screens of the window. Each shows one idea, and `registry` lists them."""
