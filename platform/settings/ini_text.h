/* The words of a line in the settings file, without what people and editors put around them. */
#pragma once

#include "records/settings.h"

#define INI_NAME_BYTES 48

/* inih is given no more of a line than this, which is many times the longest value. */
#define INI_LINE_BYTES 4096

/*
 * The line in Unicode's compatibility form, without invisible characters or an indent; one that is
 * not UTF-8 is left as it is. The caller frees it. NULL if there is no memory.
 */
char *ini_normalize(const char *line);

/* Whether nothing but blanks and a comment is left. */
bool ini_is_empty(const char *text);

/* A section or a key in lower case, with _ between its words and ? for what is not ASCII. */
void ini_fold_name(const char *text, char name[INI_NAME_BYTES]);

/* Cuts out what is between the quotes. NULL unless all of the value but a comment is in quotes. */
char *ini_unquote(char *value);

/* Where the comment after an unquoted value of that setting starts; NULL if it has none. */
char *ini_find_comment(char *value, enum setting setting);
