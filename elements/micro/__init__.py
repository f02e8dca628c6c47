"""What the microeconomics topics share: functional forms, and how their numbers are rounded and printed."""
