"""The axioms of utility, with and without risk. Builds on `lotteries`."""
