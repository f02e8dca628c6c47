"""Random constructions that several fillers share, such as a game or a set of ballots with given properties."""
