#include "games/gridbomb/view/themes.h"

#include "games/gridbomb/art/art.h"

static const struct theme THEMES[AREA_COUNT] = {
    [AREA_GARDEN] = {WORD_GB_GARDEN,
                     SPRITE_GARDEN_PILLAR,
                     {{'r', 'p', 0.42f}, {'r', 'p', 0.33f}},
                     {'b', 'c', 0.8f},
                     false},
    [AREA_TOMB] = {WORD_GB_TOMB,
                   SPRITE_TOMB_PILLAR,
                   {{'m', 'l', 0.55f}, {'m', 'l', 0.42f}},
                   {'n', 'o', 0.4f},
                   false},
    [AREA_GLACIER] = {WORD_GB_GLACIER,
                      SPRITE_GLACIER_PILLAR,
                      {{'B', 'D', 0.45f}, {'B', 'D', 0.33f}},
                      {'D', 'x', 0.5f},
                      false},
    [AREA_DOCKS] = {WORD_GB_DOCKS,
                    SPRITE_DOCKS_PILLAR,
                    {{'b', 'j', 0.3f}, {'b', 'i', 0.35f}},
                    {'j', 'k', 0.1f},
                    true},
    [AREA_VOLCANO] = {WORD_GB_VOLCANO,
                      SPRITE_VOLCANO_PILLAR,
                      {{'i', 'c', 0.25f}, {'i', 'b', 0.35f}},
                      {'a', 'b', 0.8f},
                      true},
    [AREA_LAIR] = {WORD_GB_LAIR,
                   SPRITE_LAIR_PILLAR,
                   {{'E', 'b', 0.55f}, {'E', 'b', 0.35f}},
                   {'m', 'n', 0.5f},
                   false},
    [AREA_STADIUM] = {WORD_GB_STADIUM,
                      SPRITE_STADIUM_PILLAR,
                      {{'r', 's', 0.2f}, {'r', 'q', 0.1f}},
                      {'d', '@', 0.9f},
                      true},
    [AREA_WORKS] = {WORD_GB_WORKS,
                    SPRITE_WORKS_PILLAR,
                    {{'v', 'c', 0.35f}, {'v', 'b', 0.3f}},
                    {'n', 'o', 0.5f},
                    false},
    [AREA_ORBIT] = {WORD_GB_ORBIT,
                    SPRITE_ORBIT_PILLAR,
                    {{'B', 'b', 0.5f}, {'A', 'b', 0.55f}},
                    {'c', 'd', 0.8f},
                    true},
    [AREA_RINK] = {WORD_GB_RINK,
                   SPRITE_RINK_PILLAR,
                   {{'v', 'D', 0.72f}, {'v', 'D', 0.6f}},
                   {'g', 'f', 0.2f},
                   false},
};

const struct theme *gb_theme(const struct world *world)
{
    return &THEMES[world->area];
}

colour gb_tint(struct tint tint)
{
    return colour_mix(sprite_colour(tint.from, RAMP_GREY, RAMP_GREY),
                      sprite_colour(tint.to, RAMP_GREY, RAMP_GREY), tint.amount);
}
