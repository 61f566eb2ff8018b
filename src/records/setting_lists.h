/* Spells the settings that are lists. Each adds to a zeroed value, and is false for bad text. */
#pragma once

#include "records/setting_value.h"

bool spell_initials(const char *text, int most, struct setting_value *value);
bool spell_games(const char *text, struct setting_value *value);
bool spell_languages(const char *text, struct setting_value *value);

/* One mode that has scores. */
bool spell_game_mode(const char *text, struct setting_value *value);
