"""Reads a picture of a terminal with Tesseract."""

import io
import os
import shutil
import subprocess
from functools import reduce
from typing import Any, BinaryIO

from PIL import Image, ImageChops, ImageOps

from bot.errors import InputError

MAX_BYTES = 20_000_000
MAX_PIXELS = 25_000_000
ENLARGED_PIXELS = 8_000_000
MAX_ENLARGEMENT = 3.0
TIMEOUT_SECONDS = 60
FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
ASK_FOR_TEXT = "Please paste the error as text."


def can_read_screenshots() -> bool:
    return shutil.which("tesseract") is not None


def screenshot_text(stream: BinaryIO, name: str) -> str:
    if not can_read_screenshots():
        raise InputError(f"I cannot read pictures here. {ASK_FOR_TEXT}")
    page = io.BytesIO()
    _as_print(_open(stream, name)).save(page, "PPM")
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


def _open(stream: BinaryIO, name: str) -> Image.Image:
    limits = f"{MAX_PIXELS // 10**6} megapixels and {MAX_BYTES // 10**6} MB"
    too_large = InputError(f"{name} is too large: I read pictures of up to {limits}. {ASK_FOR_TEXT}")
    data = stream.read(MAX_BYTES + 1)
    try:
        image = Image.open(io.BytesIO(data), formats=FORMATS)  # reads only the header
        if len(data) > MAX_BYTES or image.width * image.height > MAX_PIXELS:
            raise too_large
        return image.convert("RGB")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError(f"{name} is not a picture that I can open. {ASK_FOR_TEXT}") from error


def _as_print(image: Image.Image) -> Image.Image:
    """Large dark letters on white, whatever the terminal's colours: ink is distance from the background."""
    sample = image.resize((64, 64), Image.Resampling.NEAREST)
    background: Any = max(sample.getcolors(64 * 64) or [])[1]
    distances = (image.getchannel(band).point(_distance_from(level)) for band, level in enumerate(background))
    ink = ImageOps.autocontrast(reduce(ImageChops.lighter, distances))
    scale = min(MAX_ENLARGEMENT, max(1.0, (ENLARGED_PIXELS / (image.width * image.height)) ** 0.5))
    return ImageOps.expand(ImageOps.invert(ImageOps.scale(ink, scale, Image.Resampling.LANCZOS)), 20, fill=255)


def _distance_from(level: int) -> list[int]:
    return [abs(value - level) for value in range(256)]
