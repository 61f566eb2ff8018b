#include "cabinet/blocklist.h"

#include <string.h>

static const char BUILT_IN[] =
    "ASS AZZ COC COK CUM CNT DIC DIK DIX FAG FCK FKU FUC FUK FUQ FUX JAP "
    "JEW JIZ KKK KYS NAZ NGR NIG SEX SHT SUK TIT VAG WOP WTF XXX";

static char plain_letter(char character)
{
    static const char STAND_INS[] = "0134567!";
    static const char LETTERS[] = "OIEASGTI";
    const char *found = character ? strchr(STAND_INS, character) : NULL;
    return (char)(found ? LETTERS[found - STAND_INS] : character);
}

bool blocklist_has(const struct settings *settings, const char *initials)
{
    if (strlen(initials) != INITIALS_LENGTH) {
        return false;
    }
    char plain[INITIALS_LENGTH + 1] = "";
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        plain[i] = plain_letter(initials[i]);
    }
    return strstr(BUILT_IN, plain) || settings_lists(settings, SETTING_BLOCKED_INITIALS, plain) ||
           settings_lists(settings, SETTING_BLOCKED_INITIALS, initials);
}

struct score blocklist_filter(const struct settings *settings, struct score score)
{
    if (blocklist_has(settings, score.initials)) {
        memcpy(score.initials, NO_INITIALS, sizeof score.initials);
    }
    return score;
}
