"""The best choice of a quantity or a bundle, with and without constraints."""
