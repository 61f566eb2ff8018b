/* The pages of the service menu, and the rows that more than one of them has. */
#pragma once

#include "service/page.h"

extern const struct page PAGE_MAIN, PAGE_SETUP, PAGE_PIN, PAGE_NEW_PIN, PAGE_TYPING;
extern const struct page PAGE_PRICING, PAGE_GAMES, PAGE_CABINET, PAGE_DISPLAY, PAGE_SOUND;
extern const struct page PAGE_AUDITS, PAGE_SCORES, PAGE_TESTS, PAGE_PATTERNS, PAGE_SYSTEM;
extern const struct page PAGE_NETWORK, PAGE_BACKUP, PAGE_UPDATE, PAGE_OFFERS, PAGE_POWER;
extern const struct page PAGE_CONTEST, PAGE_TIME, PAGE_ZONES, PAGE_HOURS, PAGE_LANGUAGES;
extern const struct page PAGE_MODES, PAGE_COLLECTIONS, PAGE_QR_CODE;
extern const struct page PAGE_BY_GAME, PAGE_BY_DAY, PAGE_BY_HOUR, PAGE_BY_LENGTH;

/* The row for one setting, and under it the row that keeps a display change. */
void settings_add_row(const struct service *service, struct rows *rows, enum setting setting);

/* Stores a value, or sounds a refusal and returns false. */
bool settings_store(struct service *service, enum setting setting, const char *text);

/* A row that names a top ten, and opens that page. */
struct row *scores_add_table_row(struct rows *rows, const struct page *page, struct table_key key);

/* The row that closes the period. */
void collections_add_row(const struct service *service, struct rows *rows);

/* After each change: stores a price that was on trial, if the owner now has a way back in. */
void settings_settle_price(struct service *service);

/* The subject of PAGE_NEW_PIN when the menu is to close after it. */
#define PIN_TO_LEAVE (-1)

/* Has the platform do a job (the subject), and shows how it goes. */
row_action jobs_begin;

/* Asks before a row acts. */
void page_confirm(struct service *service, const struct row *row);

/* Zeroes the period's audits. */
row_action audits_reset_period;

/* Takes away the credits that are held, and audits that. */
row_action audits_clear_credits;

/* How long the PIN pad stays shut after that many wrong guesses in a row. */
int pin_wait_ticks(int failures);
