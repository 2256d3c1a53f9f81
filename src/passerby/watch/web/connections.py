"""The HTTP socket, and a limit that keeps idle clients from using up the file descriptors."""

import asyncio
import os
import socket
import time

from aiohttp import web

from passerby.core.errors import UserError
from passerby.watch.config.schema import Address

MAX_CONNECTIONS = 256
IDLE_TIMEOUT_S = 30


def bind_socket(address: Address) -> socket.socket:
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    try:
        return socket.create_server(address, family=family)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        raise UserError(
            f"Cannot listen on {address.host}:{address.port}: {reason}. Change --listen."
        ) from error


class ConnectionLimiter:
    """A new connection beyond the limit closes the one that has gone longest without a request."""

    def __init__(self) -> None:
        self._activity_times: dict[web.RequestHandler, float] = {}  # oldest first

    def admit_connection(self, handler: web.RequestHandler) -> web.RequestHandler:
        if len(self._activity_times) >= MAX_CONNECTIONS:
            self._close_connection(next(iter(self._activity_times)))
        self.record_activity(handler)
        return handler

    def record_activity(self, handler: web.RequestHandler) -> None:
        self._activity_times.pop(handler, None)
        self._activity_times[handler] = time.monotonic()

    async def close_idle_connections(self) -> None:
        """Run until cancelled."""
        while True:
            await asyncio.sleep(IDLE_TIMEOUT_S / 10)
            for handler, activity_time in list(self._activity_times.items()):
                if time.monotonic() - activity_time > IDLE_TIMEOUT_S:
                    self._close_connection(handler)

    def _close_connection(self, handler: web.RequestHandler) -> None:
        del self._activity_times[handler]
        if handler.transport:
            handler.transport.abort()
