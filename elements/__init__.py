"""The built-in pack's fillers, by topic. A module whose name starts with an underscore is a helper."""
