"""Tasks for evaluation harnesses. They prompt as `export` does and grade as `score` does."""
