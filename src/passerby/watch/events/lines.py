"""Counting the tracks that cross a line."""

from collections.abc import Iterable, Iterator
from typing import Literal
from weakref import WeakKeyDictionary

from passerby.inference.tracking import Track
from passerby.watch.events.zones import Vertices

Direction = Literal["in", "out"]
# Of a person's height: how far past the line their feet must get, so that jitter is not counted.
_MARGIN = 0.05


def _compute_cross_product(first: complex, second: complex) -> float:
    return (first.conjugate() * second).imag


class LineCounter:
    """For a line that is drawn from top to bottom, ``in`` is rightward."""

    def __init__(self, points: Vertices) -> None:
        self.points = points
        # Where each track last stood on the side that it is counted on.
        self._positions: WeakKeyDictionary[Track, complex] = WeakKeyDictionary()

    def find_crossings(
        self, tracks: Iterable[Track], size_wh: tuple[float, float]
    ) -> Iterator[tuple[Track, Direction]]:
        start, end = (complex(x * size_wh[0], y * size_wh[1]) for x, y in self.points)
        axis = (end - start) / abs(end - start)
        for track in tracks:
            x1, _, x2, y2, _ = track.box
            position = complex((x1 + x2) / 2, y2)
            previous = self._positions.setdefault(track, position)
            distance, previous_distance = (
                _compute_cross_product(point - start, axis) for point in (position, previous)
            )
            if (distance > 0) == (previous_distance > 0):
                self._positions[track] = position
            elif track.id and abs(distance) >= (margin := _MARGIN * track.height):
                self._positions[track] = position
                fraction = previous_distance / (previous_distance - distance)
                offset = ((previous + fraction * (position - previous) - start) / axis).real
                if -margin <= offset <= abs(end - start) + margin:
                    yield track, "in" if distance > 0 else "out"
