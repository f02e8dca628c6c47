"""From a recipe to a dataset on disk or on the Hub."""

from autosteer.release import consistency

__all__ = ["consistency"]
