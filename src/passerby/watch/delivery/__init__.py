"""Sending stored events to webhooks and MQTT brokers."""
