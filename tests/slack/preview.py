"""Draws the bot's reply to a paste, as a likeness of Slack. Needs Chromium and the packages in tests/slack/node.

python -m tests.slack.preview PASTE_FILE docs/preview.png
"""

import json
import os
import subprocess
import tempfile
from pathlib import Path

import click
from PIL import Image, ImageChops

from bot.slack.views import blocks, replies
from bot.store.engine_cache import load_engine

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND"]


def thread(question, paste):
    engine = load_engine()
    frame = replies.Frame(site=engine.base.site, answer_id="preview", buttons=replies.vote_buttons("preview"))
    reply = replies.reply(engine.diagnose(paste), frame).payload()
    asked = [blocks.rich(blocks.line(blocks.leaf(question)), blocks.code(paste))]
    return [
        {"name": "researcher", "colour": "#8a6d3b", "blocks": asked},
        {"name": "hpcmedic", "colour": "#16324f", "blocks": reply["blocks"]},
    ]


def photograph(page, target):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "page.html")).write_bytes(page)
        window = ["--window-size=650,1800", "--force-device-scale-factor=1.5", f"--screenshot={target}"]
        sandbox = ["--no-sandbox"] * (os.geteuid() == 0)
        command = ["chromium", "--headless", f"--user-data-dir={folder}/profile", *OFFLINE, *window, *sandbox, path]
        subprocess.run(command, check=True, capture_output=True)
    image = Image.open(target).convert("RGB")
    *_, bottom = ImageChops.invert(image).getbbox()
    image.crop((0, 0, image.width, bottom + 24)).quantize(128).save(target, optimize=True)


@click.command()
@click.argument("paste", type=click.File())
@click.argument("target", type=click.Path(resolve_path=True))
@click.option("--question", default="My job died overnight. Any idea why?")
def preview(paste, target, question):
    messages = json.dumps(thread(question, paste.read().strip())).encode()
    photograph(subprocess.check_output(["node", Path(__file__).parent / "node/render.js"], input=messages), target)


if __name__ == "__main__":
    preview()
