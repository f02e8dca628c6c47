"""Only a forwarding address. The harnesses are in `autosteer.evaluation.harnesses`."""
