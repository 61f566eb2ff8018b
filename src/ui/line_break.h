/* Where a line of the small typeface ends. */
#pragma once

/* The bytes of as many whole characters as fit `width`, and at least of one. */
int line_fitting_bytes(const char *text, float width);

/* The bytes of the first line: up to a space or, in Japanese, to where its rules allow a break. */
int line_first_bytes(const char *text, float width);
