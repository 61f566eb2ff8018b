#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "draw/font.h"
#include "log.h"
#include "settings/parser.h"

void parser_complain(const struct parser *parser, const char *format, ...)
{
    char cause[MESSAGE_BYTES], problem[MESSAGE_BYTES], where[24] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (parser->line_number) {
        snprintf(where, sizeof where, " line %d", parser->line_number);
    }
    log_line("%s%s: %s", parser->name, where, cause);

    const char *name = basename(parser->name);
    bool showable = strlen(name) < INI_NAME_BYTES && font_covers(name);
    snprintf(problem, sizeof problem, "%s%s: %s", showable ? name : "settings file", where, cause);
    int index = parser->file->problem_count++, last = SETTINGS_FILE_PROBLEMS - 1;
    if (index > last) {
        snprintf(problem, sizeof problem, "the settings file has %d more problems",
                 index - last + 1);
    }
    snprintf(parser->file->problems[min_int(index, last)], MESSAGE_BYTES, "%s", problem);
}

void parser_suspect(const struct parser *parser, const char *words)
{
    bool free_play = strstr(words, "free") || strstr(words, "play");
    free_play &= !strstr(words, "display") && !strstr(words, "player");
    parser->file->bad_free_play |= free_play;
    parser->file->bad_coins |= free_play || strstr(words, "coin") || strstr(words, "credit") ||
                               strstr(words, "slot") || strstr(words, "price");
}
