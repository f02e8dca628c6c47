"""A generator of economic-reasoning questions for the STEER benchmark."""
