/* fleet BROKER AUTHORITY FOLDER CABINETS: the benchmark of docs/developers/link.md. */
#include <err.h>
#include <linux/tcp.h>
#include <mosquitto.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "clock.h"
#include "members.h"

#define LIMIT_SECONDS 420
#define ROUNDS 6
#define ARRIVALS_AT_ONCE 25
#define LONG_GAME_TICKS TICKS_OF_SECONDS(600)
#define GAMES_A_DAY 200
#define HEADER_BYTES 66 /* of Ethernet, IP and TCP */
#define SEGMENT_BYTES 1448

/* Each minute a ping and its answer, in TLS records of 24 bytes, and an acknowledgement. */
#define KEEPALIVE_BYTES_A_DAY (24 * 60 * (2 * 24 + 3 * HEADER_BYTES))

static struct bot_game game;
static struct group_rules rules[GROUP_TABLES];

/* The loopback's segments are larger than a cable's, so data is cut up afresh. */
static double megabytes_of(const struct member *member)
{
    struct tcp_info info;
    getsockopt(client_poll(&member->link->client).fd, IPPROTO_TCP, TCP_INFO, &info,
               &(socklen_t){sizeof info});
    double data = (double)(info.tcpi_bytes_acked + info.tcpi_bytes_received);
    return (data + HEADER_BYTES * (info.tcpi_segs_in + info.tcpi_segs_out + data / SEGMENT_BYTES)) /
           1e6;
}

/* With the last ten moments of one long game. Returns how many entries that makes. */
static int fill_table(struct member *member, const struct group_rules *table)
{
    bot_game_start(&game, table, 1);
    while (!game.match.summary.result && game.match.ticks < LONG_GAME_TICKS) {
        member_score(member, table->table, bot_game_play(&game, TICKS_OF_SECONDS(5)), &game);
    }
    return scores_table(&member->records.scores, table->table)->count;
}

static void time_check(const struct group_rules *table)
{
    static struct proof proof;
    struct bytes file = bot_game_file(&game);
    struct score score = bot_game_play(&game, 0);
    int64_t began_ns = clock_read_ns(CLOCK_PROCESS_CPUTIME_ID);
    if (!proof_begin(&proof, table, &score, file) ||
        proof_advance(&proof, REPLAY_TICKS) != VERDICT_TRUE) {
        errx(EXIT_FAILURE, "a true replay was refused");
    }
    printf("%s: %d s of play, %zu kB, checked in %.0f ms\n", table->name,
           score.ticks / TICKS_PER_SECOND, file.size / 1000,
           (double)(clock_read_ns(CLOCK_PROCESS_CPUTIME_ID) - began_ns) / NS_PER_MS);
    free(file.data);
}

static void pass_a_minute(struct fleet *fleet, struct member *member)
{
    member->records.audits.lifetime[AUDIT_ON_SECONDS] += 60;
    member_tell(member);
    fleet->skipped_ns += 60 * NS_PER_SECOND;
    link_step(member->link, clock_now_ns() + fleet->skipped_ns);
    client_unsubscribe(&member->link->client, topic_of("nothing"));
    fleet_run(fleet, link_is_settled, 0);
}

/* A coin, a start and an end; every tenth game enters a local table, and then gets its initials. */
static void play_a_game(struct fleet *fleet, struct member *member, int number)
{
    static const enum audit STEPS[] = {AUDIT_COINS, AUDIT_PLAYS, AUDIT_PLAY_SECONDS};
    outgoing_write_health(member->folder.text,
                          &(struct health){.temperature_celsius = 50 + number % 2});
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        audits_add(&member->records.audits, STEPS[i], 1);
        if (number % 10 == 0 && i > 0) {
            scores_table(&member->records.scores, rules[0].table)->entries[0].initials[0] =
                (char)('A' + i);
        }
        pass_a_minute(fleet, member);
    }
}

static void fill_local_tables(struct scores *scores)
{
    for (struct table_key key = TABLE_START; table_next(&key);) {
        for (int i = 0; i < TOP_SCORES && table_exists(key) && key.class != CLASS_CONTEST; i++) {
            scores_enter(scores, scores_table(scores, key),
                         (struct score){.initials = "ABC", .points = 1, .ticks = 1 + i});
        }
    }
}

static void measure_traffic(struct fleet *fleet)
{
    struct member *rest = fleet_add(fleet, "day");
    int entries = 0;
    for (int i = group_list_rules(&rest->records, rules) - 1; i >= 0; i--) {
        entries += fill_table(rest, &rules[i]);
        time_check(&rules[i]);
    }
    member_tell(rest);
    fleet_run(fleet, link_has_entries, entries);
    for (int i = 0; i < entries / RATE_BURST + 1; i++) {
        pass_a_minute(fleet, rest);
    }
    struct member *busy = fleet_add(fleet, "day");
    fill_local_tables(&busy->records.scores);
    member_tell(busy);
    fleet_run(fleet, link_has_entries, entries);
    double at_start = megabytes_of(busy);
    for (int number = 0; number < GAMES_A_DAY; number++) {
        play_a_game(fleet, busy, number);
    }
    struct score_table *table = scores_table(&rest->records.scores, rules[1].table);
    int renewed = table->count;
    table->count = 0;
    member_tell(rest);
    fleet_run(fleet, link_has_entries, entries - renewed);
    fill_table(rest, &rules[1]);
    member_tell(rest);
    fleet_run(fleet, link_has_entries, entries);
    printf("traffic: %.2f MB at start-up for %d entries, %.2f MB in all for a day of %d games\n",
           at_start, entries, megabytes_of(busy) + KEEPALIVE_BYTES_A_DAY / 1e6, GAMES_A_DAY);
}

/*
 * One processor here does the checks of all the cabinets. So but for the last round, a whole game's
 * replay is sent with a claim to its first points, which leaves each link little to play.
 */
static void time_a_score(struct fleet *fleet, const struct group_rules *timed, int round)
{
    struct member *member = fleet->members[round * (fleet->count - 1) / ROUNDS];
    struct score first;
    bot_game_start(&game, timed, (uint64_t)round);
    while ((first = bot_game_play(&game, 1)).points == 0) {
    }
    struct score last = bot_game_play(&game, LONG_GAME_TICKS);
    struct score claimed = round == ROUNDS ? last : first;
    int64_t began_ns = clock_now_ns(), cpu_ns = clock_read_ns(CLOCK_PROCESS_CPUTIME_ID);
    member_score(member, timed->table, claimed, &game);
    member_tell(member);
    fleet_run(fleet, link_has_entries, round);
    printf(
        "delay to the last of %d tables: %.2f s (%.2f s of processor; %zu kB, %d s of %d played)\n",
        fleet->count, (double)(clock_now_ns() - began_ns) / NS_PER_SECOND,
        (double)(clock_read_ns(CLOCK_PROCESS_CPUTIME_ID) - cpu_ns) / NS_PER_SECOND,
        replay_size(&game.replay) / 1000, claimed.ticks / TICKS_PER_SECOND,
        last.ticks / TICKS_PER_SECOND);
}

static void measure_delay(struct fleet *fleet, int cabinets)
{
    while (fleet->count < cabinets) {
        fleet_add(fleet, "all");
        if (fleet->count % ARRIVALS_AT_ONCE == 0 || fleet->count == cabinets) {
            fleet_run(fleet, link_is_settled, 0);
        }
    }
    int last = group_list_rules(&fleet->members[0]->records, rules) - 1;
    for (int round = 1; round <= ROUNDS; round++) {
        time_a_score(fleet, &rules[last], round);
    }
}

int main(int argc, char **argv)
{
    int cabinets = argc == 5 ? (int)strtol(argv[4], NULL, 10) : 0;
    if (cabinets < 2 || cabinets > MEMBERS_MAX) {
        errx(2, "give 2 to %d cabinets", MEMBERS_MAX);
    }
    static struct fleet fleet;
    fleet = (struct fleet){argv[1], argv[2], argv[3],
                           .deadline_ns = clock_now_ns() + LIMIT_SECONDS * NS_PER_SECOND};
    signal(SIGPIPE, SIG_IGN);
    setlinebuf(stdout);
    mosquitto_lib_init();
    measure_traffic(&fleet);
    fleet.count = 0;
    measure_delay(&fleet, cabinets);
    return EXIT_SUCCESS;
}
