"""From a recipe to a dataset on disk or on the Hub."""
