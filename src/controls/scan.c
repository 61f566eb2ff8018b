#include "controls/scan.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"
#define ID_DIGITS 4

bool scan_literal(const char **at, const char *literal)
{
    size_t length = strlen(literal);
    if (strncmp(*at, literal, length) != 0) {
        return false;
    }
    *at += length;
    return true;
}

bool scan_blanks(const char **at)
{
    size_t length = strspn(*at, BLANKS);
    *at += length;
    return length > 0;
}

bool scan_number(const char **at, int least, int most, int *number)
{
    char *end;
    long long value = strtoll(*at, &end, 10);
    if (end == *at || strspn(*at, BLANKS) > 0 || value < least || value > most) {
        return false;
    }
    *number = (int)value;
    *at = end;
    return true;
}

bool scan_word(const char **at, char *word, size_t size)
{
    size_t length = strcspn(*at, BLANKS);
    if (length == 0 || length >= size) {
        return false;
    }
    memcpy(word, *at, length);
    word[length] = '\0';
    *at += length;
    return true;
}

bool scan_id(const char **at, uint16_t *id)
{
    size_t length = strspn(*at, "0123456789abcdefABCDEF");
    if (length == 0 || length > ID_DIGITS) {
        return false;
    }
    *id = (uint16_t)strtoul(*at, NULL, 16);
    *at += length;
    return true;
}

bool scan_model(const char **at, struct device_model *model)
{
    return scan_id(at, &model->vendor) && scan_literal(at, ":") && scan_id(at, &model->product);
}
