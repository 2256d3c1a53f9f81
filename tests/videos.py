"""Small generated videos with the properties of real cameras and recorders."""

from fractions import Fraction

import av
import numpy as np

FRAME_RATE = 10
_BACKGROUND = (
    np.random.default_rng(0).integers(20, 70, (12, 16, 3), np.uint8).repeat(8, 0).repeat(8, 1)
)
_PARAMETERS = {
    "libx264": "crf=14:scenecut=0:b-adapt=0:repeat-headers=1",
    "libx265": "crf=14:scenecut=0:repeat-headers=1:log-level=none:pools=none:ctu=16",
}


def make_numbered_image(index):
    """Return a 128x96 image whose top rows show ``index`` in binary."""
    image = _BACKGROUND.copy()
    image[:16] = np.unpackbits(np.uint8(index)).repeat(16)[:, None] * 220
    return image


def read_frame_number(image):
    columns = (np.arange(8) + 0.5) * image.shape[1] / 8
    return int(np.packbits(image[len(image) // 12, columns.astype(int), 0] > 110)[0])


def is_clean_frame(image):
    expected = make_numbered_image(read_frame_number(image))
    return np.abs(image.astype(int) - expected).mean() < 5


def write_numbered_video(
    path,
    times=range(40),
    encoder_name="libx264",
    parameters="keyint=10:bframes=0",
    format=None,
    pixel_aspect_ratio=None,
    transform_packet=lambda index, packet: packet,
    make_image=make_numbered_image,
):
    """``times`` are the frames' timestamps, in frame intervals."""
    path.parent.mkdir(parents=True, exist_ok=True)
    options = {"threads": "1"}
    if encoder_name in _PARAMETERS:
        parameters = f"{_PARAMETERS[encoder_name]}:{parameters}"
        options |= {"preset": "veryfast", f"{encoder_name[3:]}-params": parameters}
    with av.open(str(path), "w", format) as container:
        stream = container.add_stream(encoder_name, FRAME_RATE, options=options)
        encoder, packets = stream.codec_context, []
        encoder.width, encoder.height = 128, 96
        encoder.pix_fmt = {"mjpeg": "yuvj420p", "gif": "rgb8"}.get(encoder_name, "yuv420p")
        if pixel_aspect_ratio:
            encoder.sample_aspect_ratio = pixel_aspect_ratio
        container.start_encoding()
        for index, time in enumerate(times):
            frame = av.VideoFrame.from_ndarray(make_image(index), format="rgb24")
            frame.pts, frame.time_base = time, Fraction(1, FRAME_RATE)
            packets += stream.encode(frame)
        for index, packet in enumerate(packets + stream.encode()):
            container.mux(transform_packet(index, packet))
    return path


def replace_packet_data(packet, data):
    replacement = av.Packet(data)
    for name in ("stream", "pts", "dts", "time_base", "is_keyframe"):
        if (value := getattr(packet, name)) is not None:
            setattr(replacement, name, value)
    return replacement


def zero_packet(path, index):
    """Overwrite one packet of an MP4 file with zeros."""
    with av.open(str(path)) as container:
        packet = list(container.demux(video=0))[index]
    with path.open("r+b") as file:
        file.seek(packet.pos)
        file.write(bytes(packet.size))
    return path
