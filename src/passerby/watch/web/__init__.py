"""The HTTP API, Prometheus metrics and the wall."""
