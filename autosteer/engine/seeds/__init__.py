"""Chooses among seeds, so that questions suit their stories and guessing does not pay."""
