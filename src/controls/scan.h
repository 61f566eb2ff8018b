/* Steps through a line of text. Each function moves `*at` past what it took, if it is true. */
#pragma once

#include "controls/device.h"

bool scan_literal(const char **at, const char *literal);

/* One or more blanks. */
bool scan_blanks(const char **at);

/* A decimal number from `least` to `most`. */
bool scan_number(const char **at, int least, int most, int *number);

/* Up to the next blank, if that is something and fits. */
bool scan_word(const char **at, char *word, size_t size);

/* Up to four hexadecimal digits. */
bool scan_id(const char **at, uint16_t *id);

/* VID:PID, in hexadecimal. */
bool scan_model(const char **at, struct device_model *model);
