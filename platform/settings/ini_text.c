#include "settings/ini_text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "records/decimal.h"

#define BLANKS " \t"
#define COMMENT_MARKS "#;"

/* Word processors curl them, and not always the right way round. */
static const char *const double_quotes[] = {"\"", "“", "”", "„", NULL};
static const char *const single_quotes[] = {"'", "‘", "’", NULL};

char *ini_normalize(const char *line)
{
    utf8proc_uint8_t *normal = NULL;
    utf8proc_map((const utf8proc_uint8_t *)line, 0, &normal,
                 UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPAT | UTF8PROC_COMPOSE |
                     UTF8PROC_IGNORE | UTF8PROC_STRIPCC);
    const char *text = normal ? (const char *)normal : line;
    char *unindented = strdup(text + strspn(text, BLANKS));
    free(normal);
    return unindented;
}

bool ini_is_empty(const char *text)
{
    return strchr(COMMENT_MARKS, text[strspn(text, BLANKS)]);
}

void ini_fold_name(const char *text, char name[INI_NAME_BYTES])
{
    size_t length = 0;
    for (bool gap = false; *text && length + 2 < INI_NAME_BYTES; text++) {
        bool blank = strchr(BLANKS "-", *text);
        if (!blank && gap && length > 0) {
            name[length++] = '_';
        }
        if (!blank) {
            name[length++] = (char)(*text > ' ' && *text <= '~' ? tolower(*text) : '?');
        }
        gap = blank;
    }
    name[length] = '\0';
}

/* The length of the one of `marks` that `text` starts with; 0 if none. */
static size_t mark_at(const char *text, const char *const *marks)
{
    for (; *marks; marks++) {
        if (strncmp(text, *marks, strlen(*marks)) == 0) {
            return strlen(*marks);
        }
    }
    return 0;
}

static char *unquote(char *value, const char *const *quotes)
{
    char *inside = value + mark_at(value, quotes);
    for (char *at = inside; inside != value && *at; at++) {
        size_t length = mark_at(at, quotes);
        if (length && ini_is_empty(at + length)) {
            *at = '\0';
            return inside;
        }
    }
    return NULL;
}

char *ini_unquote(char *value)
{
    char *inside = unquote(value, double_quotes);
    return inside ? inside : unquote(value, single_quotes);
}

/* Whether the list is still a good value with all that stands between `mark` and the next one. */
static bool continues_list(const char *value, const char *mark, enum setting setting)
{
    struct settings trial;
    char longer[INI_LINE_BYTES], problem[SETTING_PROBLEM_BYTES];
    size_t length = (size_t)(mark + 1 - value) + strcspn(mark + 1, COMMENT_MARKS);
    snprintf(longer, sizeof longer, "%.*s", (int)length, value);
    return settings_set(&trial, setting, longer, problem);
}

/*
 * In text and in lists a comment needs a blank before it. "#1" and "# 1" are numbers. In hours,
 * digits after a semicolon are more hours, so that a slip in them is reported.
 */
static bool starts_comment(const char *value, const char *mark, enum setting setting)
{
    enum setting_kind kind = setting_info(setting)->kind;
    bool after_blank = mark == value || strchr(BLANKS, mark[-1]);
    if (kind == KIND_PASSWORD) {
        return after_blank && mark != value;
    }
    if (kind == KIND_NAME || kind == KIND_DEVICE || kind == KIND_TEXT || kind == KIND_GROUP) {
        const char *next = mark + 1 + strspn(mark + 1, BLANKS);
        return after_blank && !(*mark == '#' && isdigit((unsigned char)*next));
    }
    if (kind == KIND_HOURS && *mark == ';' &&
        strcspn(mark + 1, DECIMAL_DIGITS) < strcspn(mark + 1, COMMENT_MARKS)) {
        return false;
    }
    if (kind == KIND_INITIALS || kind == KIND_GAMES || kind == KIND_LANGUAGES ||
        kind == KIND_HOURS) {
        return after_blank && (mark == value || !continues_list(value, mark, setting));
    }
    return true;
}

char *ini_find_comment(char *value, enum setting setting)
{
    char *mark = strpbrk(value, COMMENT_MARKS);
    while (mark && !starts_comment(value, mark, setting)) {
        mark = strpbrk(mark + 1, COMMENT_MARKS);
    }
    return mark;
}
