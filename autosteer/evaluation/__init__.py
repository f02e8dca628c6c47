"""From stored questions to prompts, and from replies to scores."""
