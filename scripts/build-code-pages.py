#!/usr/bin/python3
"""Writes src/generated/code-pages.ts from Python's codecs. Run it from the project's root."""

import json

CODECS = {page: f"cp{page}" for page in (437, 737, 775, 850, 852, 855, 857, 858, 860, 861, 862, 863, 865, 869)}
CODECS |= {10006: "mac_greek", 10029: "mac_latin2"}

upper = bytes(range(128, 256))
invisible = {0xA0: "\\u00a0", 0xAD: "\\u00ad"}
lines = [
    f"  {page}: {json.dumps(upper.decode(codec, 'replace'), ensure_ascii=False)},\n".translate(invisible)
    for page, codec in CODECS.items()
]
with open("src/generated/code-pages.ts", "w") as file:
    file.write(f"""// Made by scripts/build-code-pages.py: the signs from 128 to 255 of the code pages that TextDecoder lacks.
export const CODE_PAGES: Record<string, string | undefined> = {{
{"".join(lines)}}};
""")  # noqa: E501
