"""The site file: its schema, loading and environment variables."""
