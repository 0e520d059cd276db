"""Draws a book's cover, spine and back into jacket/."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

# Drawn at twice the size that is saved, which smooths the edges.
WIDTH, HEIGHT, SPINE = 1400, 2100, 280
SKY = [(16, 58, 92), (38, 110, 134), (244, 178, 120), (252, 214, 150)]
HILLS = [(224, 120, 92), (178, 78, 84), (110, 54, 84), (48, 40, 72)]
CREAM, SUN = (255, 246, 226), (255, 240, 200)
BLURB = """Three numbers say which way a surface faces.
Three more say where the light is.
Multiply them, add them up,
and a flat page turns solid."""


def serif(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype("DejaVuSerif-Bold.ttf" if bold else "DejaVuSerif.ttf", size)


def landscape(width: int) -> Image.Image:
    """One picture that runs from the back, over the spine, to the front."""
    rows = np.linspace(0, 1, HEIGHT)
    sky = np.stack([np.interp(rows, [0, 0.33, 0.62, 0.75], part) for part in zip(*SKY)], -1)
    image = Image.fromarray(np.repeat(sky[:, None], width, 1).astype("uint8"))
    draw = ImageDraw.Draw(image)
    sun_x, sun_y = width - WIDTH // 2 + 20, 1380
    draw.ellipse((sun_x - 270, sun_y - 270, sun_x + 270, sun_y + 270), SUN)
    xs = np.arange(width + 1)
    for n, colour in enumerate(HILLS):
        ridge = 1480 + 135 * n + 70 * np.sin(xs / 330 + 2.3 * n) + 26 * np.sin(xs / 127 + 4 * n)
        draw.polygon([(0, HEIGHT), *zip(xs.tolist(), ridge.tolist()), (width, HEIGHT)], colour)
    return image


def main() -> None:
    jacket = landscape(2 * WIDTH + SPINE)
    draw = ImageDraw.Draw(jacket)
    middle = WIDTH + SPINE + WIDTH // 2 + 20
    draw.text((middle, 330), "LIGHT", CREAM, serif(270, True), "mm")
    draw.text((middle, 590), "& SHADE", CREAM, serif(205, True), "mm")
    draw.text((middle, 1990), "A FIELD GUIDE TO SURFACES", CREAM, serif(58), "mm")
    draw.multiline_text((WIDTH // 2, 460), BLURB, CREAM, serif(48), "mm", 44, "center")
    title = Image.new("L", (1050, SPINE))
    ImageDraw.Draw(title).text((525, SPINE // 2), "LIGHT & SHADE", 255, serif(96, True), "mm")
    jacket.paste(CREAM, (WIDTH, 20), title.rotate(-90, expand=True))
    Path("jacket").mkdir(exist_ok=True)
    for name, left, width in ("back", 0, WIDTH), ("spine", WIDTH, SPINE), (
            "cover", WIDTH + SPINE, WIDTH):
        jacket.crop((left, 0, left + width, HEIGHT)).reduce(2).save(f"jacket/{name}.png")


main()
