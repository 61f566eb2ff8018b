#include "settings/settings_file.h"

#include <errno.h>
#include <ini.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SAVE_AS_UTF8 "save the file as plain text in UTF-8"

static char *cut_line(struct parser *parser)
{
    char *line = parser->rest, *end = line + strcspn(line, "\r\n");
    parser->rest = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    parser->line_number++;
    return line;
}

/* inih would pass over the rest of a heading's line in silence. */
static bool is_heading(const char *line)
{
    const char *end = strchr(line, ']');
    return line[0] == '[' && end && ini_is_empty(end + 1);
}

static void refuse_line(const struct parser *parser)
{
    char words[INI_NAME_BYTES];
    parser_complain(parser, "expected a [section], or a key = value");
    ini_fold_name(parser->line, words);
    parser_suspect(parser, words);
    if (parser->line[0] != '[' && !strchr(words, '.')) {
        parser_suspect(parser, parser->section);
    }
}

/* Gives inih each line in its normal form, and counts them: inih reports only its first error. */
static char *give_line(char *buffer, int room, void *context)
{
    struct parser *parser = context;
    if (parser->awaiting_key) {
        refuse_line(parser);
    }
    free(parser->line);
    parser->line = *parser->rest ? ini_normalize(cut_line(parser)) : NULL;
    if (!parser->line) {
        return NULL;
    }
    parser->awaiting_key = !ini_is_empty(parser->line) && !is_heading(parser->line);
    if (parser->line[0] == '[') {
        ini_fold_name(parser->line, parser->section);
    }
    snprintf(buffer, (size_t)room, "%s", parser->line);
    return buffer;
}

static void parse(struct parser *parser)
{
    ini_allow_multiline = false;
    ini_allow_inline_comments = false; /* whether # or ; starts one depends on the setting */
    ini_max_line = INI_LINE_BYTES;
    ini_parse_stream(give_line, parser, parser_take_key, parser);
    if (parser->file->bad_coins) {
        parser->line_number = 0;
        parser_complain(parser, "no line about coins is used until all of them are right");
    }
}

static void refuse(const struct parser *parser, const char *cause)
{
    parser->file->incomplete = true;
    parser_complain(parser, "%s", cause);
}

void settings_file_parse(struct settings_file *file, const char *name, char *text, size_t size)
{
    struct parser parser = {.file = file, .name = name, .rest = text};
    if (strncmp(parser.rest, "\xFF\xFE", 2) == 0 || strncmp(parser.rest, "\xFE\xFF", 2) == 0 ||
        strlen(parser.rest) != size) {
        refuse(&parser, "it is UTF-16 (\"Unicode\"), or not text; " SAVE_AS_UTF8);
    } else if (strncmp(parser.rest, "{\\rtf", strlen("{\\rtf")) == 0) {
        refuse(&parser, "it is rich text; " SAVE_AS_UTF8);
    } else {
        parse(&parser);
    }
}

static void read_one(struct settings_file *file, const char *path)
{
    char text[SETTINGS_FILE_BYTES + 1];
    FILE *stream = fopen(path, "re");
    if (!stream && (errno == ENOENT || errno == ENOTDIR)) {
        return;
    }
    file->found = true;
    size_t size = stream ? fread(text, 1, sizeof text, stream) : 0;
    struct parser parser = {.file = file, .name = path};
    if (!stream || ferror(stream)) {
        refuse(&parser, strerror(errno));
    } else if (size > SETTINGS_FILE_BYTES) {
        refuse(&parser, "it is over the limit of 64 KiB");
    } else {
        text[size] = '\0';
        settings_file_parse(file, path, text, size);
    }
    if (stream) {
        fclose(stream);
    }
}

void settings_file_read(struct settings_file *file, const char *path)
{
    char with_txt[PATH_MAX];
    snprintf(with_txt, sizeof with_txt, "%s.txt", path);
    read_one(file, path);
    if (access(with_txt, F_OK) == 0) {
        read_one(file, with_txt);
    }
}
