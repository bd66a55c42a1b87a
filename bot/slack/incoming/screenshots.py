"""Reads a picture of a terminal with Tesseract."""

import io
import os
import shutil
import subprocess
import threading
from functools import reduce
from typing import Any, BinaryIO

from PIL import Image, ImageChops, ImageOps

from bot.errors import InputError

MAX_BYTES = 20_000_000
MAX_PIXELS = 25_000_000
MAX_WEBP_PIXELS = 9_000_000  # its decoder holds four copies
MAX_SIDE = 10_000  # enlarged, this is about the most that Tesseract takes
ENLARGED_PIXELS = 8_000_000
MAX_ENLARGEMENT = 3.0
TIMEOUT_SECONDS = 60
STRIP_PIXELS = 500_000
FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
ASK_FOR_TEXT = "Please paste the error as text."

_DECODING = threading.Lock()  # a decoded picture takes four bytes a pixel, so there is one at a time


def can_read_screenshots() -> bool:
    return shutil.which("tesseract") is not None


def screenshot_text(stream: BinaryIO, name: str) -> str:
    if not can_read_screenshots():
        raise InputError(f"I cannot read pictures here. {ASK_FOR_TEXT}")
    data, page = stream.read(MAX_BYTES + 1), io.BytesIO()
    with _DECODING:
        _as_print(_ink(_open(data, name))).save(page, "PPM")
    # Mode 6 reads one block of lines; Tesseract's own layout analysis would take a log for columns.
    command = ["tesseract", "stdin", "stdout", "--psm", "6", "--dpi", "300"]
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    try:
        done = subprocess.run(
            command, input=page.getvalue(), capture_output=True, env=environment, timeout=TIMEOUT_SECONDS, check=True
        )
    except subprocess.SubprocessError as error:
        raise InputError(f"I could not read {name}. {ASK_FOR_TEXT}") from error
    return done.stdout.decode(errors="replace")


def _open(data: bytes, name: str) -> Image.Image:
    try:
        image = Image.open(io.BytesIO(data), formats=FORMATS)  # reads only the header
        pixels = MAX_WEBP_PIXELS if image.format == "WEBP" else MAX_PIXELS
        if len(data) > MAX_BYTES or image.width * image.height > pixels or max(image.size) > MAX_SIDE:
            raise _too_large(name, pixels)
        image.load()
        return image
    except Image.DecompressionBombError:
        raise _too_large(name, MAX_PIXELS) from None
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError(f"{name} is not a picture that I can open. {ASK_FOR_TEXT}") from error


def _too_large(name: str, pixels: int) -> InputError:
    limits = f"{pixels // 10**6} megapixels, {MAX_SIDE:,} pixels a side and {MAX_BYTES // 10**6} MB"
    return InputError(f"{name} is too large: I read such pictures of up to {limits}. {ASK_FOR_TEXT}")


def _ink(image: Image.Image) -> Image.Image:
    """Each pixel's distance from the background, whatever the terminal's colours. By strips, to copy little."""
    sample = image.resize((64, 64), Image.Resampling.NEAREST).convert("RGB")
    background: Any = max(sample.getcolors(64 * 64) or [])[1]
    distances = [distance for level in background for distance in _distance_from(level)]
    ink, rows = Image.new("L", image.size), max(1, STRIP_PIXELS // image.width)
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height))).convert("RGB")
        ink.paste(reduce(ImageChops.lighter, strip.point(distances).split()), (0, top))
    return ink


def _as_print(ink: Image.Image) -> Image.Image:
    """Large dark letters on white."""
    scale = min(MAX_ENLARGEMENT, max(1.0, (ENLARGED_PIXELS / (ink.width * ink.height)) ** 0.5))
    enlarged = ImageOps.scale(ImageOps.autocontrast(ink), scale, Image.Resampling.LANCZOS)
    return ImageOps.expand(ImageOps.invert(enlarged), 20, fill=255)


def _distance_from(level: int) -> list[int]:
    return [abs(value - level) for value in range(256)]
