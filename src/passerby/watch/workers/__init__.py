"""The worker process that decodes and detects, and its supervisor."""
