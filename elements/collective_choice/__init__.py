"""Strategic votes, power, lotteries and auction design."""
