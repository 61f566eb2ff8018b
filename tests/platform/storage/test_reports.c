/* The commands that print what is stored, and replay files. */
#include <stdlib.h>
#include <unistd.h>

#include "cli/replay_file.h"
#include "cli/reports.h"
#include "rig.h"

#define SCORES_HEADER "game,mode,rank,initials,score,level\n"

static bool report_scores(const char *folder)
{
    return report_csv(folder, csv_write_scores);
}

static bool report_audits(const char *folder)
{
    return report_csv(folder, csv_write_audits);
}

static const char *out, *errors;

static bool run(bool (*report)(const char *state_dir))
{
    rig_listen();
    bool done = report(rig.folder.text);
    rig_heard(&out, &errors);
    return done;
}

static bool check_config(const char *state_dir)
{
    return report_config(rig.config.text, state_dir, true);
}

TEST(scores_are_ranked_and_named_by_class)
{
    rig_start();
    rig_score("A,\"", 20);
    rig_score(NO_INITIALS, 30);
    rig_score("+1A", 10);
    struct scores *scores = &rig.app.core.records.scores;
    scores_enter(scores, &scores->tables[0][0][CLASS_TEAM_CONTINUED],
                 (struct score){.initials = "007", .points = 5, .level = 7});
    rig_set(SETTING_VOLUME, "1");
    assert_true(run(report_scores));
    struct path table = path_of("%s,%s", games_at(0)->id, games_at(0)->modes[0].id);
    assert_string_equal(out, path_of(SCORES_HEADER "%s,1,---,30,2\n%s,2,\"A,\"\"\",20,2\n"
                                                   "%s,3,'+1A,10,2\n%s-team-continued,1,007,5,7\n",
                                     table.text, table.text, table.text, table.text)
                                 .text);
}

TEST(audits_have_both_counts)
{
    rig_start();
    rig_furnish();
    rig.app.core.records.audits.period[AUDIT_COINS] = 1;
    rig_stop();
    assert_true(run(report_audits));
    assert_contains(out, "name,period,lifetime\ncoins,1,3\n");
    assert_contains(out, "\nboots,1,1\n");
    assert_contains(out, "\nplays.gridbomb,0,0\n");
}

TEST(check_config_shows_what_would_be_in_force_but_never_the_pin)
{
    rig_start();
    rig_furnish();
    rig_write(rig.config.text, "[sound]\nvolume = 12\nmusic = loud\n");
    assert_false(run(check_config));
    assert_contains(out, "cabinet.name = UPRIGHT\n");
    assert_contains(out, "cabinet.pin = set\n");
    assert_contains(out, "coins.free_play = no\n");
    assert_contains(out, "sound.volume = 12\nsound.music = yes\n");
    assert_contains(errors, "upright.ini line 3: sound.music must be yes or no\n");
    assert_null(strstr(out, "4711"));
    rig_remove(rig.config.text);
    assert_false(run(check_config));
    assert_contains(errors, "No such file");
}

static void assert_read_and_untouched(void)
{
    uint32_t before = rig_fingerprint(rig.folder.text);
    assert_true(run(report_audits) && run(check_config) && run(report_scores));
    assert_contains(out, "ABC,500");
    assert_int_equal(rig_fingerprint(rig.folder.text), before);
}

TEST(no_file_changes_however_the_cabinet_ended)
{
    rig_write(rig.config.text, "sound.volume = 12\n");
    rig_crash_after(rig_furnish);
    assert_read_and_untouched();
    rig_start();
    rig_stop();
    assert_read_and_untouched();
    rig_zero(rig_copy(0).text, 0, 0);
    assert_read_and_untouched();
    assert_contains(errors, "One copy");
    rig_zero(rig_copy(1).text, 0, 0);
    assert_false(run(report_scores));
    assert_string_equal(out, "");
}

TEST(an_unusable_folder_is_one_line)
{
    rig_write(rig.config.text, "");
    const struct path folders[] = {rig.config,
                                   path_of("%s/in/it", rig.config.text),
                                   path_of("/proc/upright/state"),
                                   {""},
                                   rig.root,
                                   rig.folder};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        rig.folder = folders[i];
        assert_false(run(report_scores) || run(report_audits) || run(check_config));
        assert_string_equal(out, "");
        assert_contains(errors, "as the state folder");
        assert_string_equal(strchr(errors, '\n'), "\n");
    }
}

static void assert_replay_refused(const char *path, const char *why)
{
    char problem[MESSAGE_BYTES];
    assert_false(replay_file_read(path, &rig.app.delivery, problem));
    assert_contains(problem, path);
    assert_contains(problem, why);
}

TEST(a_replay_file_is_read_back_or_refused_with_its_cause)
{
    char problem[MESSAGE_BYTES];
    struct path file = path_of("%s/game.replay", rig.root.text);
    rig_start();
    rig_score("ABC", 100);
    assert_replay_refused(file.text, "No such file");
    assert_replay_refused("/dev/zero", "too large");
    assert_false(replay_file_write(rig.root.text, &rig.app.recording, problem));
    assert_true(replay_file_write(file.text, &rig.app.recording, problem));
    assert_true(replay_file_read(file.text, &rig.app.delivery, problem));
    assert_int_equal(rig.app.delivery.ticks, 100);
    assert_int_equal(truncate(file.text, 150), 0);
    assert_replay_refused(file.text, "cut short");
    rig.app.recording.setup.edition++;
    assert_true(replay_file_write(file.text, &rig.app.recording, problem));
    assert_replay_refused(file.text, "other rules");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(scores_are_ranked_and_named_by_class),
        RIG_TEST(audits_have_both_counts),
        RIG_TEST(check_config_shows_what_would_be_in_force_but_never_the_pin),
        RIG_TEST(no_file_changes_however_the_cabinet_ended),
        RIG_TEST(an_unusable_folder_is_one_line),
        RIG_TEST(a_replay_file_is_read_back_or_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
