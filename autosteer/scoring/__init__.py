"""From a model's predictions to scores and a report."""
