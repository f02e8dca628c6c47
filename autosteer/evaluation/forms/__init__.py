"""Forms and variants: views of a stored question, which need no new dataset and change no draw."""
