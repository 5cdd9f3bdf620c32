"""One plain screenshot, whose every measure is known."""

from PIL import Image, ImageDraw, ImageFont

ROWS = (
    "0001??????",
    "0002F?????",
    "0002??2???",
    "11012?????",
    "F1001?????",
    "22111?????",
    "???2??????",
    "??????????",
)
PITCH = 30
BOX = (50, 80, 50 + 10 * PITCH, 80 + 8 * PITCH)


def plain_picture(rows=ROWS, colours=("#789", "#ddd")):
    covered, opened = colours
    size = (100 + PITCH * max(10, len(rows[0])), 130 + PITCH * max(8, len(rows)))
    image, font = Image.new("RGB", size, "#f4f0e8"), ImageFont.load_default(22)
    pen = ImageDraw.Draw(image)
    pen.text((50, 20), "Mines: 12        Time: 0:31", "black", font)
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            left, top = BOX[0] + x * PITCH, BOX[1] + y * PITCH
            box = (left + 1, top + 1, left + PITCH - 2, top + PITCH - 2)
            pen.rectangle(box, covered if mark in "?F" else opened, "#555")
            if mark == "F":
                pen.line((left + 10, top + 6, left + 10, top + 24), "black", 2)
                pen.polygon((left + 11, top + 6, left + 23, top + 11, left + 11, top + 16), "red")
            elif mark not in "0?":
                pen.text((left + PITCH / 2, top + PITCH / 2), mark, "navy", font, "mm")
    return image
