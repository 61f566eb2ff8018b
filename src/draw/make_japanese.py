#!/usr/bin/python3
"""Prints the tables of japanese.h, from the fonts in Debian's fonts-misaki and xfonts-shinonome."""

import freetype  # type: ignore

MISAKI = "/usr/share/fonts/truetype/misaki/misaki_gothic_2nd.ttf"
SHINONOME = "/usr/share/fonts/X11/misc/shnmk16b.pcf.gz"

# Forms in everyday use and in names that JIS X 0208 lacks, over the forms that it has.
VARIANTS = dict(zip("塡剝頰髙﨑德濵栁瀨鷗～－",
                    "填剥頬高崎徳濱柳瀬鴎〜−"))


class Font:
    def __init__(self, path: str, size: int) -> None:
        self.face, self.size = freetype.Face(path), size
        self.face.set_pixel_sizes(0, size)
        if self.face.num_charmaps == 1:
            self.face.set_charmap(self.face.charmaps[0])

    def rows(self, code: int) -> list[int] | None:
        """The glyph's rows from the top of its cell, or None if the font lacks it."""
        if not self.face.get_char_index(code):
            return None
        self.face.load_char(code, freetype.FT_LOAD_RENDER | freetype.FT_LOAD_TARGET_MONO)
        glyph = self.face.glyph
        pitch, data = glyph.bitmap.pitch, bytes(glyph.bitmap.buffer)
        top = self.size * 7 // 8 - glyph.bitmap_top
        rows = [0] * self.size
        for y in range(glyph.bitmap.rows):
            bits = "".join(f"{byte:08b}" for byte in data[y * pitch:(y + 1) * pitch])
            rows[top + y] = int(bits[::-1], 2) << glyph.bitmap_left
        return rows


def glyphs() -> dict[str, tuple[list[int], list[int]]]:
    """The characters of JIS X 0208, but for its box drawing, each at 8 and at 16 pixels."""
    misaki, shinonome = Font(MISAKI, 8), Font(SHINONOME, 16)
    found = {}
    for code in range(0x2121, 0x7500):
        fine = shinonome.rows(code) if code >> 8 != 0x28 else None
        character = (code | 0x8080).to_bytes(2, "big").decode("euc_jp", "ignore")
        if fine and len(character) == 1 and (coarse := misaki.rows(ord(character))):
            found[character] = coarse, fine
    return found | {variant: found[usual] for variant, usual in VARIANTS.items()}


def main() -> None:
    table = sorted(glyphs().items())
    table += table[-1:] * (-len(table) % 4)
    print('#include "draw/japanese.h"')
    print(f"const int JAPANESE_COUNT = {len(table)};")
    print("const uint16_t JAPANESE_CHARACTERS[] = {", *(f"{ord(it)}," for it, _ in table), "};")
    for size, name in enumerate(["uint8_t JAPANESE_COARSE[][8]", "uint16_t JAPANESE_FINE[][16]"]):
        print(f"const {name} = {{")
        for _, bitmaps in table:
            print("{" + ",".join(map(str, bitmaps[size])) + "},")
        print("};")


main()
