"""Writes src/generated/glyphs.ts, the letters that PNG pictures are set in.

Needs Debian's fonts-noto-core and python3-fonttools:  /usr/bin/python3 scripts/build-glyphs.py
"""

import base64
import re
import struct
import textwrap
import zlib
from pathlib import Path

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

FONT = TTFont("/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf")
NOTICE = Path("/usr/share/doc/fonts-noto-core/copyright").read_text()
EM = 250
# Latin with its extensions, Greek, Cyrillic, Vietnamese, and common punctuation.
RANGES = [
    (0x20, 0x7E),
    (0xA0, 0x2BF),
    (0x384, 0x3CE),
    (0x400, 0x4FF),
    (0x1E00, 0x1EFF),
    (0x2010, 0x2026),
    (0x2212, 0x2212),
]
SCALE = EM / FONT["head"].unitsPerEm


class Flattener(BasePen):
    """Collects a glyph's contours, with each curve cut into three straight pieces."""

    def __init__(self, glyphs: object) -> None:
        super().__init__(glyphs)
        self.contours = []

    def _moveTo(self, point: tuple[float, float]) -> None:
        self.contours.append([point])

    def _lineTo(self, point: tuple[float, float]) -> None:
        self.contours[-1].append(point)

    def _qCurveToOne(self, control: tuple[float, float], end: tuple[float, float]) -> None:
        start = self.contours[-1][-1]
        for t in (1 / 3, 2 / 3, 1):
            self._lineTo([(1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c for a, b, c in zip(start, control, end)])


glyphs, names, numbers = FONT.getGlyphSet(), FONT.getBestCmap(), []
for code in (code for first, last in RANGES for code in range(first, last + 1) if code in names):
    pen = Flattener(glyphs)
    glyphs[names[code]].draw(pen)
    numbers += [code, round(glyphs[names[code]].width * SCALE), len(pen.contours)]
    for contour in pen.contours:
        points = [(round(x * SCALE), round(y * SCALE)) for x, y in contour]
        numbers.append(len(points))
        for (x, y), (last_x, last_y) in zip(points, [(0, 0), *points]):
            numbers += [x - last_x, y - last_y]

packed = base64.b64encode(zlib.compress(struct.pack(f"<{len(numbers)}h", *numbers), 9)).decode()
paragraphs = re.search(r"^ PREAMBLE\n.*?(?=\n\n)", NOTICE, re.S | re.M)[0].split("\n .\n")
licence = "\n *\n".join(
    textwrap.fill(" ".join(each.split()), 118, initial_indent=" * ", subsequent_indent=" * ") for each in paragraphs
)
Path(__file__).parent.parent.joinpath("src/generated/glyphs.ts").write_text(f"""/*
 * Made by scripts/build-glyphs.py from the outlines of Noto Sans. {FONT["name"].getDebugName(0)}
 * This file is licensed under the SIL Open Font License, Version 1.1:
 *
{licence}
 */

export const EM = {EM};

/** Deflated int16s. For each glyph: code, advance, contours; for each contour: points, then each one's step in x, y. */
export const GLYPHS: string = `
{textwrap.fill(packed, 120, break_on_hyphens=False)}`;
""")
