/* The Japanese glyphs, which the build takes from the Misaki and Shinonome fonts. */
#pragma once

#include <stdint.h>

/* A multiple of four. The characters are in ascending order; bit x of a row is its column x. */
extern const int JAPANESE_COUNT;
extern const uint16_t JAPANESE_CHARACTERS[];
extern const uint8_t JAPANESE_COARSE[][8];
extern const uint16_t JAPANESE_FINE[][16];
