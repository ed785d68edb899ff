// strptime() follows the locale and takes 30 February, so the fields are read here.
#include "class/term/moment.h"

#include "base/files.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

enum {
    MINUTE = 60,
    HOUR = 60 * MINUTE,
    DAY = 24 * HOUR,
    LONGEST_ZONE_NAME = 16
};

typedef struct {
    int year, month, day, hour, minute;
    double second;
} Civil;

static const char *const months[] = {"january",   "february", "march",    "april",
                                     "may",       "june",     "july",     "august",
                                     "september", "october",  "november", "december"};
static const char *const weekdays[] = {"monday", "tuesday",  "wednesday", "thursday",
                                       "friday", "saturday", "sunday"};

// Canvas ends a time with such a name. Others are known only through the syllabus's zone.
static const struct {
    const char *name;
    int hours;
} zone_names[] = {{"Z", 0},    {"UTC", 0},  {"GMT", 0},  {"EST", -5}, {"EDT", -4}, {"CST", -6},
                  {"CDT", -5}, {"MST", -7}, {"MDT", -6}, {"PST", -8}, {"PDT", -7}};

static bool take(const char **at, const char *word)
{
    bool found = strncasecmp(*at, word, strlen(word)) == 0;
    *at += found ? strlen(word) : 0;
    return found;
}

static void skip_gaps(const char **at)
{
    while (take(at, " ") || take(at, ",") || take(at, "\u202F"))
        continue;
}

static bool take_number(const char **at, int fewest, int most, int *number)
{
    int digits = 0, value = 0;
    for (; digits < most && isdigit((unsigned char)(*at)[digits]); digits++)
        value = 10 * value + (*at)[digits] - '0';
    if (digits < fewest)
        return false;
    *at += digits;
    *number = value;
    return true;
}

// The place from 1 of the name that is next, whole or cut to three letters or more; or 0.
static int take_name(const char **at, const char *const *names, int count)
{
    size_t length = 0;
    while (isalpha((unsigned char)(*at)[length]))
        length++;
    for (int i = 0; i < count && length >= 3; i++) {
        if (strncasecmp(*at, names[i], length) == 0) {
            *at += length;
            take(at, ".");
            skip_gaps(at);
            return i + 1;
        }
    }
    return 0;
}

static bool take_iso_date(const char **at, Civil *civil)
{
    if (!take_number(at, 4, 4, &civil->year))
        return false;
    if (take(at, "-") || take(at, "/"))
        return take_number(at, 1, 2, &civil->month) && (take(at, "-") || take(at, "/")) &&
               take_number(at, 1, 2, &civil->day);
    return take_number(at, 2, 2, &civil->month) && take_number(at, 2, 2, &civil->day);
}

// Moodle's "Monday, 14 September 2026", or Canvas's "Sep 14, 2026".
static bool take_worded_date(const char **at, Civil *civil)
{
    take_name(at, weekdays, COUNT_OF(weekdays));
    civil->month = take_name(at, months, COUNT_OF(months));
    if (!take_number(at, 1, 2, &civil->day))
        return false;
    take(at, "-");
    skip_gaps(at);
    if (civil->month == 0)
        civil->month = take_name(at, months, COUNT_OF(months));
    take(at, "-");
    return civil->month > 0 && take_number(at, 4, 4, &civil->year);
}

static bool take_time(const char **at, Civil *civil)
{
    if (!take_number(at, 1, 2, &civil->hour))
        return false;
    take(at, ":");
    if (!take_number(at, 2, 2, &civil->minute))
        return false;
    int second = 0;
    if (take(at, ":") ? !take_number(at, 2, 2, &second)
                      : isdigit((unsigned char)**at) && !take_number(at, 2, 2, &second))
        return false;
    civil->second = second;
    if ((**at == '.' || **at == ',') && isdigit((unsigned char)(*at)[1])) {
        double unit = 1;
        for (++*at; isdigit((unsigned char)**at); ++*at)
            civil->second += (**at - '0') * (unit /= 10);
    }
    skip_gaps(at);
    bool is_late_half = take(at, "pm");
    if (is_late_half || take(at, "am")) {
        // Some of Moodle's language packs write "23:59 PM".
        if (civil->hour > 12 && !is_late_half)
            return false;
        civil->hour = civil->hour % 12 + (is_late_half ? 12 : 0);
    }
    skip_gaps(at);
    return true;
}

static long days_since_1970(int year, int month, int day)
{
    // Years that begin in March have their leap day last.
    long years = year - (month <= 2), months_past = (month + 9) % 12;
    return 365 * years + years / 4 - years / 100 + years / 400 + (153 * months_past + 2) / 5 +
           day - 719469;
}

static double seconds_of(Civil civil)
{
    return (double)days_since_1970(civil.year, civil.month, civil.day) * DAY +
           civil.hour * HOUR + civil.minute * MINUTE + civil.second;
}

static bool exists(Civil civil)
{
    if (civil.year < 1970 || civil.month < 1 || civil.month > 12 || civil.day < 1)
        return false;
    long next_month = days_since_1970(civil.year + civil.month / 12, civil.month % 12 + 1, 1);
    bool is_midnight = civil.hour == 24 && civil.minute == 0 && civil.second == 0;
    return days_since_1970(civil.year, civil.month, civil.day) < next_month &&
           (civil.hour < 24 || is_midnight) && civil.minute < 60 && civil.second < 61;
}

// The zone's offset at a moment, and in @p name what it is called then.
static long offset_in_zone(const char *zone, double seconds, char *name)
{
    char *usual = getenv("TZ") != NULL ? must_copy(getenv("TZ")) : NULL;
    setenv("TZ", zone, 1);
    tzset();
    time_t whole = (time_t)seconds;
    struct tm shown = {0};
    localtime_r(&whole, &shown);
    if (strftime(name, LONGEST_ZONE_NAME, "%Z", &shown) == 0)
        name[0] = '\0';
    if (usual != NULL)
        setenv("TZ", usual, 1);
    else
        unsetenv("TZ");
    tzset();
    free(usual);
    Civil civil = {shown.tm_year + 1900, shown.tm_mon + 1, shown.tm_mday,
                   shown.tm_hour,        shown.tm_min,     shown.tm_sec};
    return (long)(seconds_of(civil) - (double)whole);
}

// An hour that the clocks repeat is read as its first time, unless @p name says otherwise.
static bool find_zone_offset(const char *zone, double shown, const char *name, long *offset)
{
    for (int side = -1; side <= 1; side += 2) {
        char called[LONGEST_ZONE_NAME];
        *offset = offset_in_zone(zone, shown + side * DAY, called);
        if (offset_in_zone(zone, shown - (double)*offset, called) == *offset &&
            (name[0] == '\0' || strcasecmp(name, called) == 0))
            return true;
    }
    return false;
}

static const char *read_offset(const char *at, WallClock clock, double shown, Moment *moment)
{
    moment->has_offset = *at != '\0';
    moment->offset = clock.offset;
    if (clock.zone != NULL && find_zone_offset(clock.zone, shown, at, &moment->offset))
        return NULL;
    if (*at == '\0')
        return clock.zone != NULL ? "is a time that the clocks skipped in the syllabus's zone"
                                  : NULL;
    for (size_t i = 0; i < COUNT_OF(zone_names); i++) {
        moment->offset = (long)zone_names[i].hours * HOUR;
        if (strcasecmp(at, zone_names[i].name) == 0)
            return NULL;
    }
    if (!take(&at, "UTC"))
        take(&at, "GMT");
    int sign = take(&at, "+") ? 1 : take(&at, "-") || take(&at, "\u2212") ? -1 : 0;
    int hours = 0, minutes = 0;
    bool is_read = sign != 0 && take_number(&at, 1, 2, &hours);
    if (take(&at, ":") || *at != '\0')
        is_read = is_read && take_number(&at, 2, 2, &minutes);
    moment->offset = sign * ((long)hours * HOUR + (long)minutes * MINUTE);
    if (is_read && *at == '\0' && hours <= 14 && minutes < 60)
        return NULL;
    return "does not end in an offset such as +02:00, or in a name from the syllabus's "
           "\"timezone\"";
}

const char *moment_read(const char *text, WallClock clock, Moment *moment)
{
    Civil civil = {0};
    const char *at = text + strspn(text, " ");
    if (!take_iso_date(&at, &civil)) {
        at = text + strspn(text, " ");
        if (!take_worded_date(&at, &civil))
            return "is not a date that reads one way only. Write it as 2026-09-14T23:59+02:00";
    }
    skip_gaps(&at);
    if (!take(&at, "T"))
        take(&at, "at ");
    if (!take_time(&at, &civil))
        return "has no time of day. Write it as 2026-09-14T23:59+02:00";
    if (!exists(civil))
        return "is a day or a time that does not exist";
    const char *fault = read_offset(at, clock, seconds_of(civil), moment);
    moment->seconds = seconds_of(civil) - (double)moment->offset;
    return fault;
}

char *moment_text(Moment moment, long offset)
{
    time_t shown = (time_t)moment.seconds + offset;
    struct tm civil = {0};
    gmtime_r(&shown, &civil);
    Text text = {0};
    text_addf(&text, "%d-%02d-%02d %02d:%02d", civil.tm_year + 1900, civil.tm_mon + 1,
              civil.tm_mday, civil.tm_hour, civil.tm_min);
    if (civil.tm_sec != 0)
        text_addf(&text, ":%02d", civil.tm_sec);
    text_addf(&text, " %c%02ld:%02ld", offset < 0 ? '-' : '+', labs(offset) / HOUR,
              labs(offset) % HOUR / MINUTE);
    return text_take(&text);
}

bool zone_exists(const char *zone)
{
    const char *folder = getenv("TZDIR") != NULL ? getenv("TZDIR") : "/usr/share/zoneinfo";
    char *path = format("%s/%s", folder, zone), *bytes = file_read(path, NULL);
    bool found = zone[0] != '/' && bytes != NULL && starts_with(bytes, "TZif");
    free(bytes);
    free(path);
    return found;
}
