/*
 * Messages are the texts that also go to the log, the status or a file, where they stay in English:
 * problems, outcomes, and the names of values. So they are made in English, and the screen that
 * shows one translates it, by finding the line of po/messages that it fits.
 */
#pragma once

#define TRANSLATION_BYTES 600

struct translation {
    char text[TRANSLATION_BYTES];
};

/* A phrase that was filled into it is translated too. Any other text stays as it is. */
struct translation message_translate(int language, const char *english);
