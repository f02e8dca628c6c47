"""A firm's choice of inputs."""
