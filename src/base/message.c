#include "base/message.h"

#include <string.h>

#include "base/catalog.h"

#define MOST_PARTS 9

struct part {
    const char *start, *end;
};

struct writer {
    struct translation result;
    size_t length;
};

/* Each %s takes as little of the text as it can, and is noted in `parts`. */
static bool matches(const char *format, struct part text, struct part *parts)
{
    for (; *format && strncmp(format, "%s", 2) != 0; format++, text.start++) {
        if (text.start == text.end || *text.start != *format) {
            return false;
        }
    }
    for (const char *end = text.start; *format && end <= text.end; end++) {
        *parts = (struct part){text.start, end};
        if (matches(format + 2, (struct part){end, text.end}, parts + 1)) {
            return true;
        }
    }
    return !*format && text.start == text.end;
}

/* What has no room is left out. */
static void write_part(struct writer *writer, struct part text)
{
    size_t bytes = (size_t)(text.end - text.start);
    if (writer->length + bytes < TRANSLATION_BYTES) {
        memcpy(writer->result.text + writer->length, text.start, bytes);
        writer->length += bytes;
    }
}

static const char *after(const char *string)
{
    return string + strlen(string) + 1;
}

static void write_translated(struct writer *writer, const struct catalog *catalog, struct part text)
{
    struct part parts[MOST_PARTS];
    for (int i = 0; i < MOST_PARTS; i++) {
        parts[i] = (struct part){text.end, text.end};
    }
    const char *english = catalog->messages;
    while (*english && !matches(english, text, parts)) {
        english = after(after(english));
    }
    if (!*english) {
        write_part(writer, text);
        return;
    }
    const char *rest = after(english);
    for (const char *mark; (mark = strchr(rest, CATALOG_MARK)); rest = mark + 2) {
        write_part(writer, (struct part){rest, mark});
        struct part part = parts[mark[1] - '1'];
        if (memchr(part.start, ' ', (size_t)(part.end - part.start))) {
            write_translated(writer, catalog, part);
        } else {
            write_part(writer, part); /* a name or a number, even if it reads like a value */
        }
    }
    write_part(writer, (struct part){rest, rest + strlen(rest)});
}

struct translation message_translate(int language, const char *english)
{
    struct writer writer = {0};
    write_translated(&writer, &CATALOGS[language],
                     (struct part){english, english + strlen(english)});
    return writer.result;
}
