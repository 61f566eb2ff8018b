#include "games/gridbomb/view/themes.h"

#include "games/gridbomb/art/art.h"
#include "games/gridbomb/rules/editions.h"

static const struct theme THEMES[AREA_COUNT] = {
    [AREA_GARDEN] = {WORD_GB_GARDEN,
                     SPRITE_GARDEN_PILLAR,
                     {{'r', 'p', 0.42f}, {'r', 'p', 0.33f}},
                     {'b', 'c', 0.8f},
                     false,
                     SPRITE_GARDEN_LANDMARK,
                     SPRITE_GARDEN_ORNAMENT,
                     RAMP_GREEN},
    [AREA_TOMB] = {WORD_GB_TOMB,
                   SPRITE_TOMB_PILLAR,
                   {{'m', 'l', 0.55f}, {'m', 'l', 0.42f}},
                   {'n', 'o', 0.4f},
                   false,
                   SPRITE_TOMB_LANDMARK,
                   SPRITE_TOMB_ORNAMENT,
                   RAMP_YELLOW},
    [AREA_GLACIER] = {WORD_GB_GLACIER,
                      SPRITE_GLACIER_PILLAR,
                      {{'B', 'D', 0.45f}, {'B', 'D', 0.33f}},
                      {'D', 'x', 0.5f},
                      false,
                      SPRITE_GLACIER_LANDMARK,
                      SPRITE_GLACIER_ORNAMENT,
                      RAMP_CYAN},
    [AREA_DOCKS] = {WORD_GB_DOCKS,
                    SPRITE_DOCKS_PILLAR,
                    {{'b', 'j', 0.3f}, {'b', 'i', 0.35f}},
                    {'j', 'k', 0.1f},
                    true,
                    SPRITE_DOCKS_LANDMARK,
                    SPRITE_DOCKS_ORNAMENT,
                    RAMP_ORANGE},
    [AREA_VOLCANO] = {WORD_GB_VOLCANO,
                      SPRITE_VOLCANO_PILLAR,
                      {{'i', 'c', 0.25f}, {'i', 'b', 0.35f}},
                      {'a', 'b', 0.8f},
                      true,
                      SPRITE_VOLCANO_LANDMARK,
                      SPRITE_VOLCANO_ORNAMENT,
                      RAMP_RED},
    [AREA_LAIR] = {WORD_GB_LAIR,
                   SPRITE_LAIR_PILLAR,
                   {{'E', 'b', 0.55f}, {'E', 'b', 0.35f}},
                   {'m', 'n', 0.5f},
                   false,
                   0,
                   SPRITE_LAIR_ORNAMENT,
                   RAMP_PURPLE},
    [AREA_STADIUM] = {WORD_GB_STADIUM,
                      SPRITE_STADIUM_PILLAR,
                      {{'r', 's', 0.2f}, {'r', 'q', 0.1f}},
                      {'d', '@', 0.9f},
                      true,
                      SPRITE_STADIUM_LANDMARK,
                      SPRITE_STADIUM_ORNAMENT,
                      RAMP_GREEN},
    [AREA_WORKS] = {WORD_GB_WORKS,
                    SPRITE_WORKS_PILLAR,
                    {{'v', 'c', 0.35f}, {'v', 'b', 0.3f}},
                    {'n', 'o', 0.5f},
                    false,
                    SPRITE_WORKS_LANDMARK,
                    SPRITE_WORKS_ORNAMENT,
                    RAMP_GREY},
    [AREA_ORBIT] = {WORD_GB_ORBIT,
                    SPRITE_ORBIT_PILLAR,
                    {{'B', 'b', 0.5f}, {'A', 'b', 0.55f}},
                    {'c', 'd', 0.8f},
                    true,
                    SPRITE_ORBIT_LANDMARK,
                    SPRITE_ORBIT_ORNAMENT,
                    RAMP_BLUE},
    [AREA_RINK] = {WORD_GB_RINK,
                   SPRITE_RINK_PILLAR,
                   {{'v', 'D', 0.72f}, {'v', 'D', 0.6f}},
                   {'g', 'f', 0.2f},
                   false,
                   0,
                   SPRITE_RINK_ORNAMENT,
                   RAMP_CYAN},
    [AREA_VAULT] = {WORD_GB_VAULT,
                    SPRITE_TOMB_PILLAR,
                    {{'e', 'f', 0.5f}, {'e', 'f', 0.3f}},
                    {'o', 'p', 0.3f},
                    false,
                    SPRITE_TOMB_LANDMARK,
                    SPRITE_TOMB_ORNAMENT,
                    RAMP_YELLOW},
};

const struct theme *gb_theme_of(enum area area)
{
    return &THEMES[area];
}

const struct theme *gb_theme(const struct world *world)
{
    return gb_theme_of(gb_stage(world)->area);
}

colour gb_tint(struct tint tint)
{
    return colour_mix(sprite_colour(tint.from, RAMP_GREY, RAMP_GREY),
                      sprite_colour(tint.to, RAMP_GREY, RAMP_GREY), tint.amount);
}
