#include "cli/options.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/places.h"
#include "log.h"
#include "records/settings.h"

#define SEE_HELP " (see upright --help)"
#define ANY_COMMAND COMMAND_COUNT

static const struct {
    const char *name;
    bool takes_file;
} COMMANDS[COMMAND_COUNT] = {
    [COMMAND_STATUS] = {"status", false},
    [COMMAND_SCRIPT] = {"script", true},
    [COMMAND_CHECK_CONFIG] = {"check-config", true},
    [COMMAND_SCORES] = {"scores", false},
    [COMMAND_AUDITS] = {"audits", false},
    [COMMAND_REPLAY] = {"replay", true},
    [COMMAND_BENCH] = {"bench", false},
    [COMMAND_HELP] = {"help", false},
};

enum option {
    OPTION_CONFIG,
    OPTION_STATE_DIR,
    OPTION_SEED,
    OPTION_WAV,
    OPTION_RENDERER,
    OPTION_SIZE,
    OPTION_ROTATE,
    OPTION_EARLY_INPUT,
    OPTION_COUNT
};

static const struct {
    const char *name;
    const char *value; /* what must follow it; NULL for nothing */
    enum command command;
} OPTIONS[OPTION_COUNT] = {
    [OPTION_CONFIG] = {"--config", "a file", ANY_COMMAND},
    [OPTION_STATE_DIR] = {"--state-dir", "a folder", ANY_COMMAND},
    [OPTION_SEED] = {"--seed", "a whole number from 0 to 18446744073709551615", COMMAND_SCRIPT},
    [OPTION_WAV] = {"--wav", "a file", COMMAND_SCRIPT},
    [OPTION_RENDERER] = {"--renderer", "cpu or gpu", COMMAND_SCRIPT},
    [OPTION_SIZE] = {"--size", "a size such as 1280x720", COMMAND_BENCH},
    [OPTION_ROTATE] = {"--rotate", "0, 90, 180 or 270", COMMAND_BENCH},
    [OPTION_EARLY_INPUT] = {"--early-input", NULL, COMMAND_RUN},
};

static bool read_whole(const char *text, uint64_t *number)
{
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return errno == 0 && text[strspn(text, "0123456789")] == '\0';
}

static bool read_renderer(const char *text, int *renderer)
{
    *renderer = strcmp(text, "gpu") == 0 ? RENDERER_GPU : RENDERER_CPU;
    return *renderer == RENDERER_GPU || strcmp(text, "cpu") == 0;
}

static bool read_rotation(const char *text, int *rotate)
{
    uint64_t degrees = 0;
    bool valid = read_whole(text, &degrees) && degrees < 360 && degrees % 90 == 0;
    *rotate = (int)degrees;
    return valid;
}

static bool take_value(struct options *options, enum option option, const char *value)
{
    switch (option) {
    case OPTION_SEED:
        return read_whole(value, &options->seed);
    case OPTION_RENDERER:
        return read_renderer(value, &options->renderer);
    case OPTION_SIZE:
        return mode_parse(value, &options->size);
    case OPTION_ROTATE:
        return read_rotation(value, &options->rotate);
    case OPTION_CONFIG:
        options->config = value;
        return true;
    case OPTION_STATE_DIR:
        options->state_dir = value;
        return true;
    default:
        options->wav = value;
        return true;
    }
}

static enum option find_option(const char *word)
{
    size_t length = strcspn(word, "=");
    enum option option = 0;
    while (option < OPTION_COUNT && (strlen(OPTIONS[option].name) != length ||
                                     strncmp(OPTIONS[option].name, word, length) != 0)) {
        option++;
    }
    return option;
}

/* What follows "=", or else the next word unless that is an option. Steps over what it takes. */
static const char *value_of(char ***words)
{
    const char *equals = strchr(**words, '=');
    if (equals != NULL) {
        return equals + 1;
    }
    const char *next = (*words)[1];
    return next != NULL && strncmp(next, "--", 2) != 0 ? *++*words : "";
}

static bool take_option(struct options *options, char ***words, unsigned *seen)
{
    enum option option = find_option(**words);
    if (option == OPTION_COUNT || (OPTIONS[option].value == NULL && strchr(**words, '='))) {
        log_line("unknown option '%s'" SEE_HELP, **words);
        return false;
    }
    *seen |= 1U << option;
    if (option == OPTION_EARLY_INPUT) {
        options->early_input = true;
        return true;
    }
    const char *value = value_of(words);
    if (*value == '\0' || !take_value(options, option, value)) {
        log_line("%s needs %s" SEE_HELP, OPTIONS[option].name, OPTIONS[option].value);
        return false;
    }
    return true;
}

static bool take_command(struct options *options, const char *word)
{
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        if (COMMANDS[command].name != NULL && strcmp(COMMANDS[command].name, word) == 0) {
            options->command = command;
            return true;
        }
    }
    log_line("unknown command '%s'" SEE_HELP, word);
    return false;
}

static bool take_operand(struct options *options, const char *word)
{
    if (options->command == COMMAND_RUN) {
        return take_command(options, word);
    }
    if (!COMMANDS[options->command].takes_file || options->file != NULL) {
        log_line("%s does not expect '%s'" SEE_HELP, COMMANDS[options->command].name, word);
        return false;
    }
    options->file = word;
    return true;
}

static bool is_complete(const struct options *options, unsigned seen)
{
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        enum command owner = OPTIONS[option].command;
        if ((seen & 1U << option) && owner != ANY_COMMAND && owner != options->command) {
            log_line("%s is only for %s" SEE_HELP, OPTIONS[option].name,
                     owner == COMMAND_RUN ? "running the cabinet" : COMMANDS[owner].name);
            return false;
        }
    }
    if (COMMANDS[options->command].takes_file && options->file == NULL) {
        log_line("%s needs a file" SEE_HELP, COMMANDS[options->command].name);
        return false;
    }
    return true;
}

/* --help and --version are answered whatever else the line holds. */
static enum command question_among(char **words)
{
    for (; *words != NULL && strcmp(*words, "--") != 0; words++) {
        if (strcmp(*words, "--help") == 0 || strcmp(*words, "-h") == 0) {
            return COMMAND_HELP;
        }
        if (strcmp(*words, "--version") == 0) {
            return COMMAND_VERSION;
        }
    }
    return COMMAND_RUN;
}

static bool take_words(struct options *options, char **words)
{
    unsigned seen = 0;
    bool options_over = false;
    for (; *words != NULL; words++) {
        bool is_option = !options_over && (*words)[0] == '-' && (*words)[1] != '\0';
        if (is_option && strcmp(*words, "--") == 0) {
            options_over = true;
        } else if (!(is_option ? take_option(options, &words, &seen)
                               : take_operand(options, *words))) {
            return false;
        }
    }
    return is_complete(options, seen);
}

bool options_parse(int argc, char **argv, struct options *options)
{
    char **words = argv + (argc > 0);
    *options = (struct options){
        .command = question_among(words), .seed = 1, .size = {.width = 1920, .height = 1080}};
    return options->command != COMMAND_RUN || take_words(options, words);
}

const char *options_state_dir(const struct options *options, char path[PATH_MAX])
{
    return options->state_dir != NULL ? options->state_dir : places_state_dir(path);
}
