"""A frame with its boxes, zones, masks and lines as one SVG image, so that they always match."""

import base64
import html
from collections.abc import Iterable, Mapping, Sequence

from passerby.watch.events.zones import Vertices

_STYLE = (
    "rect,polygon{fill:none;stroke:#ffb020;stroke-width:2;vector-effect:non-scaling-stroke}"
    "text{font-family:sans-serif;fill:#4cc2ff;stroke:#000;stroke-width:.15em;paint-order:stroke}"
)


def render_overlay(
    jpeg: bytes,
    size_wh: Sequence[int],
    boxes: Iterable[Sequence[float]],
    zones: Mapping[str, Vertices] | None = None,
    masks: Iterable[Vertices] = (),
    lines: Mapping[str, Vertices] | None = None,
) -> str:
    width, height = size_wh

    def render_polygon(vertices: Vertices, style: str) -> str:
        points = " ".join(f"{x * width:.1f},{y * height:.1f}" for x, y in vertices)
        return f'<polygon points="{points}" style="{style}"/>'

    def render_zone(name: str, vertices: Vertices) -> str:
        font_size, (x, y) = width / 30, min(vertices, key=sum)
        # XML cannot hold control characters, even escaped.
        text = html.escape("".join(filter(str.isprintable, name)))
        return (
            f"{render_polygon(vertices, 'stroke:#4cc2ff;stroke-width:1')}"
            f'<text x="{x * width:.1f}" y="{y * height:.1f}" dx=".3em" dy="1.1em" '
            f'font-size="{font_size:.1f}">{text}</text>'
        )

    shapes = [render_zone(name, vertices) for name, vertices in (zones or {}).items()]
    shapes += [render_zone(name, points) for name, points in (lines or {}).items()]
    shapes += [render_polygon(mask, "stroke:none;fill:#0008") for mask in masks]
    shapes += [
        f'<rect x="{x1:.1f}" y="{y1:.1f}" width="{x2 - x1:.1f}" height="{y2 - y1:.1f}"/>'
        for x1, y1, x2, y2, _ in boxes
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<style>{_STYLE}</style><image width="{width}" height="{height}" '
        'preserveAspectRatio="none" '
        f'href="data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"/>'
        f"{''.join(shapes)}</svg>"
    )
