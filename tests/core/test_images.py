import io

import cv2
import numpy as np
import pillow_heif
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from passerby.core.errors import UserError
from passerby.core.images import (
    is_image_file,
    measure_image,
    read_image,
    read_thumbnail,
    resize_image,
)
from passerby.core.io.media_files import find_images

GRAY = np.random.default_rng(0).integers(256, size=(12, 20), dtype=np.uint8)
RGB = np.dstack([GRAY] * 3)


def encode_image(image, format="PNG", **options):
    if format == "HEIF":
        pillow_heif.register_heif_opener()
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    "image",
    [
        Image.fromarray(GRAY),
        Image.fromarray(GRAY).convert("P"),
        Image.fromarray(RGB).convert("RGBA"),
        Image.fromarray(GRAY.astype(np.uint16) * 257),
    ],
    ids=["gray", "palette", "rgba", "16-bit"],
)
@pytest.mark.parametrize("format", ["PNG", "TIFF"])
def test_every_mode_reads_as_rgb(image, format):
    np.testing.assert_array_equal(read_image(encode_image(image, format), "x"), RGB)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_measure_image_matches_read_image_for_every_exif_orientation(format, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    data = encode_image(Image.fromarray(RGB), format, exif=exif)
    size = (12, 20) if orientation > 4 else (20, 12)
    assert measure_image(data, "x") == size == read_image(data, "x").shape[1::-1]


@pytest.mark.parametrize("format", ["JPEG", "PNG", "BMP"])
def test_truncated_image_error_names_the_source(format):
    data = encode_image(Image.fromarray(RGB), format)
    with pytest.raises(UserError, match="photo"):
        measure_image(data[: len(data) * 3 // 4], "photo")


@given(st.booleans(), st.integers(4, 100), st.binary(min_size=1, max_size=2))
def test_jpeg_that_passes_validation_can_be_decoded(progressive, offset_from_end, random_bytes):
    data = bytearray(encode_image(Image.fromarray(RGB), "JPEG", progressive=progressive))
    data[-offset_from_end : -offset_from_end + 1 + len(random_bytes)] = b"\xff" + random_bytes
    try:
        measure_image(bytes(data), "x")
    except UserError:
        return
    assert read_image(bytes(data), "x").shape == RGB.shape


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("image_size", [9_500, 30_000])
def test_oversized_image_is_rejected_from_its_header(image_size):
    header = bytearray(encode_image(Image.fromarray(RGB), "BMP"))
    header[18:26] = image_size.to_bytes(4, "little") * 2
    with pytest.raises(UserError, match="80 megapixels"):
        read_image(bytes(header), "x")


def test_a_file_over_the_byte_limit_is_refused_unread(tmp_path):
    with (tmp_path / "a.jpg").open("wb") as file:
        file.write(b"\xff\xd8\xff")
        file.truncate(501 * 10**6)
    with pytest.raises(UserError, match=r"a\.jpg: it is over the limit of 500 MB"):
        read_image(tmp_path / "a.jpg")


@pytest.mark.parametrize("format", ["JPEG", "AVIF", "HEIF", "GIF", "JPEG2000", "PPM", "QOI"])
@pytest.mark.parametrize("name", ["a", "a.jpg_large", "a.png"])
def test_the_content_decides_the_format(format, name, tmp_path):
    gradient = np.dstack([np.tile(np.arange(0, 256, 4, dtype=np.uint8), (32, 1))] * 3)
    data = encode_image(Image.fromarray(gradient), format)
    (tmp_path / name).write_bytes(data)
    (tmp_path / "notes").write_text("text")
    (tmp_path / "a.png.bak").write_bytes(data)
    assert find_images(tmp_path) == [tmp_path / name]
    assert measure_image(data, name) == (64, 32)
    assert np.abs(read_image(tmp_path / name).astype(int) - gradient).mean() < 3


def test_a_corrupt_file_with_an_image_suffix_counts_as_an_image(tmp_path):
    (tmp_path / "a.JFIF").touch()
    assert is_image_file(tmp_path / "a.JFIF")
    with pytest.raises(UserError, match="it is empty"):
        read_image(tmp_path / "a.JFIF")


@given(st.integers(0, 999), st.booleans(), st.sampled_from([b"", b"\xff", bytes(100)]))
def test_a_jpeg_may_lack_its_end_marker_but_not_its_pixels(seed, progressive, padding):
    pixels = np.random.default_rng(seed).integers(256, size=(32, 48, 3), dtype=np.uint8)
    data = encode_image(Image.fromarray(pixels), "JPEG", progressive=progressive)
    unterminated = data[:-2] + padding
    assert measure_image(unterminated, "x") == (48, 32)
    np.testing.assert_array_equal(read_image(unterminated), read_image(data))
    assert (read_thumbnail(unterminated, "x", 4) == read_thumbnail(data, "x", 4)).all()
    with pytest.raises(UserError, match="truncated"):
        measure_image(data[:-40] + padding, "x")


SCENE = np.random.default_rng(0).permutation(np.arange(256).repeat(16)).reshape(64, 64)


@pytest.mark.parametrize(
    ("pixels", "suffix"),
    [
        *(
            (values.astype(np.uint16), suffix)
            for values in (7000 + 2.5 * SCENE, 29000 + 9 * SCENE, 16 * SCENE, SCENE)
            for suffix in (".tiff", ".png", ".pgm")
        ),
        (np.dstack([7000 + 2 * SCENE] * 3).astype(np.uint16), ".png"),
        (np.dstack([7000 + 2 * SCENE] * 3).astype(np.uint16), ".tiff"),
        ((3 * SCENE - 400).astype(np.int16), ".tiff"),
        ((SCENE / 10 - 5).astype(np.float32), ".tiff"),
        ((SCENE / 255).astype(np.float32), ".tiff"),
    ],
)
def test_raw_counts_and_temperatures_keep_their_contrast(pixels, suffix):
    image = read_image(cv2.imencode(suffix, pixels)[1].tobytes())
    assert np.abs(image - SCENE[..., None]).max() <= 1


@pytest.mark.parametrize(
    ("dtype", "outliers"), [(np.uint16, (0, 65535)), (np.float32, (np.nan, np.inf))]
)
def test_dead_pixels_do_not_reduce_the_contrast(dtype, outliers):
    pixels = (7000 + 2 * SCENE).astype(dtype)
    pixels[0, :2] = outliers
    image = read_image(encode_image(Image.fromarray(pixels), "TIFF"))
    assert np.abs(image[1:, :, 0] - SCENE[1:]).max() <= 1


def test_a_dark_8_bit_image_that_was_saved_with_16_bits_stays_dark():
    data = encode_image(Image.fromarray((SCENE // 8 * 257).astype(np.uint16)))
    np.testing.assert_array_equal(read_image(data)[..., 0], SCENE // 8)


def test_downscaling_averages_high_frequency_detail():
    stripes = np.zeros((800, 800, 3), np.uint8)
    stripes[:, ::8] = 255
    assert np.abs(resize_image(stripes, (100, 100)).astype(int) - 32).max() <= 1
