"""The kinds of receiver."""

from typing import Protocol

from passerby.watch.config.receivers import AppriseService, Broker, Receiver, Webhook
from passerby.watch.delivery.context import SinkContext
from passerby.watch.delivery.mqtt import MqttSink
from passerby.watch.delivery.webhook import WebhookSink
from passerby.watch.events.event import StoredEvent


class Sink(Protocol):
    """A method returns once the receiver has acknowledged, or raises `DeliveryError`."""

    @property
    def settings(self) -> Receiver: ...

    def send_event(self, event: StoredEvent) -> None: ...

    def send_test(self) -> None: ...

    def announce_presence(self) -> bool:
        """Called while no event is waiting. Return whether the receiver answered."""

    def close(self) -> None: ...


def create_sink(settings: Receiver, context: SinkContext | None = None) -> Sink:
    context = context or SinkContext()
    if isinstance(settings, Webhook):
        return WebhookSink(settings, context)
    if isinstance(settings, Broker):
        return MqttSink(settings, context)
    from passerby.watch.delivery.apprise_sink import AppriseSink  # Its import is slow.

    assert isinstance(settings, AppriseService)
    return AppriseSink(settings, context)
