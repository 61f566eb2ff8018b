#include "cli/options.h"

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/places.h"
#include "log.h"
#include "records/settings.h"

#define SEE_HELP " (see upright --help)"
#define OPERAND 1 /* from getopt_long */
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

enum {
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
    [OPTION_CONFIG] = {"config", "a file", ANY_COMMAND},
    [OPTION_STATE_DIR] = {"state-dir", "a folder", ANY_COMMAND},
    [OPTION_SEED] = {"seed", "a whole number from 0 to 18446744073709551615", COMMAND_SCRIPT},
    [OPTION_WAV] = {"wav", "a file", COMMAND_SCRIPT},
    [OPTION_RENDERER] = {"renderer", "cpu or gpu", COMMAND_SCRIPT},
    [OPTION_SIZE] = {"size", "a size such as 1280x720", COMMAND_BENCH},
    [OPTION_ROTATE] = {"rotate", "0, 90, 180 or 270", COMMAND_BENCH},
    [OPTION_EARLY_INPUT] = {"early-input", NULL, COMMAND_RUN},
};

static bool read_whole(const char *text, uint64_t *number)
{
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return errno == 0 && text[strspn(text, "0123456789")] == '\0';
}

static bool take_value(struct options *options, int option, const char *value)
{
    uint64_t degrees = 0;
    switch (option) {
    case OPTION_SEED:
        return read_whole(value, &options->seed);
    case OPTION_RENDERER:
        options->renderer = strcmp(value, "gpu") == 0 ? RENDERER_GPU : RENDERER_CPU;
        return options->renderer == RENDERER_GPU || strcmp(value, "cpu") == 0;
    case OPTION_SIZE:
        return mode_parse(value, &options->size);
    case OPTION_ROTATE:
        options->rotate = read_whole(value, &degrees) && degrees < 360 ? (int)degrees : 1;
        return options->rotate % 90 == 0;
    default:
        *(option == OPTION_CONFIG ? &options->config
          : option == OPTION_WAV  ? &options->wav
                                  : &options->state_dir) = value;
        return true;
    }
}

/* `value` is NULL if it is missing. Another option is no value. */
static bool take_option(struct options *options, int option, const char *value)
{
    options->early_input |= option == OPTION_EARLY_INPUT;
    if (OPTIONS[option].value && (!value || !*value || strncmp(value, "--", 2) == 0 ||
                                  !take_value(options, option, value))) {
        log_line("--%s needs %s" SEE_HELP, OPTIONS[option].name, OPTIONS[option].value);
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
    for (int option = 0; option < OPTION_COUNT; option++) {
        enum command owner = OPTIONS[option].command;
        if ((seen & 1U << option) && owner != ANY_COMMAND && owner != options->command) {
            log_line("--%s is only for %s" SEE_HELP, OPTIONS[option].name,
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

static bool take_words(struct options *options, int argc, char **argv)
{
    struct option known[OPTION_COUNT + 1] = {0};
    for (int i = 0; i < OPTION_COUNT; i++) {
        known[i] = (struct option){OPTIONS[i].name, OPTIONS[i].value != NULL, NULL, 'a' + i};
    }
    unsigned seen = 0;
    optind = 0;
    for (int at = 1, found; (found = getopt_long(argc, argv, "-:", known, NULL)) != -1;
         at = optind) {
        int option = (found == ':' ? optopt : found) - 'a';
        /* An abbreviation would change its meaning when an option is added. */
        if (found != OPERAND && (found == '?' || !strstr(argv[at], OPTIONS[option].name))) {
            log_line("unknown option '%s'" SEE_HELP, argv[at]);
            return false;
        }
        seen |= found == OPERAND ? 0 : 1U << option;
        if (!(found == OPERAND ? take_operand(options, optarg)
                               : take_option(options, option, optarg))) {
            return false;
        }
    }
    while (optind < argc && take_operand(options, argv[optind])) {
        optind++;
    }
    return optind >= argc && is_complete(options, seen);
}

bool options_parse(int argc, char **argv, struct options *options)
{
    *options = (struct options){
        .command = question_among(argv), .seed = 1, .size = {.width = 1920, .height = 1080}};
    bool valid = options->command != COMMAND_RUN || take_words(options, argc, argv);
    snprintf(options->state_path, PATH_MAX, "%s",
             options->state_dir ? options->state_dir : places_state_dir((char[PATH_MAX]){0}));
    return valid;
}
