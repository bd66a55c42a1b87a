"""Draws text as a terminal would show it."""

import io

from PIL import Image, ImageDraw, ImageFont

THEMES = {"light": ("#ffffff", "#1f2328", "#c01c28"), "dark": ("#1e1e1e", "#d4d4d4", "#f14c4c")}
COLUMNS = 120


def terminal_picture(text, theme, points=14):
    """A PNG, with long lines wrapped and lines that say 'error' in red."""
    background, ink, red = THEMES[theme]
    font = ImageFont.truetype("DejaVuSansMono.ttf", points)
    lines = text.expandtabs().splitlines()
    rows = [(line[at : at + COLUMNS], line) for line in lines for at in range(0, len(line) or 1, COLUMNS)]
    pitch = round(points * 1.3)
    image = Image.new("RGB", (round(font.getlength("m") * COLUMNS) + 16, pitch * len(rows) + 16), background)
    for number, (row, line) in enumerate(rows):
        ImageDraw.Draw(image).text((8, 8 + number * pitch), row, red if "error" in line.lower() else ink, font)
    image.save(png := io.BytesIO(), "PNG")
    return png.getvalue()
