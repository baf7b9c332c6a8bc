/* The rest of what the C library asks of an operating system: clocks, chance and the end. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <wasi/api.h>

#include "turns.h"

#define HALF_A_YEAR_S (183 * 24 * 3600)

__wasi_errno_t __wasi_clock_time_get(__wasi_clockid_t clock, __wasi_timestamp_t precision,
                                     __wasi_timestamp_t *nanoseconds) {
    *nanoseconds = 1e6 * (clock == __WASI_CLOCKID_REALTIME ? host_date() : host_now());
    return 0;
}

__wasi_errno_t __wasi_clock_res_get(__wasi_clockid_t clock, __wasi_timestamp_t *nanoseconds) {
    *nanoseconds = 1e6;
    return 0;
}

/* The C library's own would need a constructor. */
clock_t __clock(void) { return 1e6 * host_now(); }
clock_t clock(void) { return __clock(); }

/* time.sleep calls this, with a deadline on the monotonic clock. */
int clock_nanosleep(clockid_t clock, int flags, const struct timespec *time,
                    struct timespec *remaining) {
    sleep_until(time->tv_sec * 1e3 + time->tv_nsec / 1e6 + (flags ? 0 : host_now()));
    return 0;
}

/* The browser's time zone, which has offsets but no abbreviations. */
void __secs_to_zone(long long time, int is_local, int *is_summer, int *offset, long *other_offset,
                    const char **name) {
    static char names[2][sizeof "UTC+0000"];
    time -= is_local ? host_utcOffset(time) : 0;
    const int own = host_utcOffset(time), other = host_utcOffset(time + HALF_A_YEAR_S);
    const int minutes = abs(own) / 60;
    *is_summer = own > other;
    *offset = own;
    if (other_offset) {
        *other_offset = other;
    }
    snprintf(names[*is_summer], sizeof *names, own ? "UTC%c%02d%02d" : "UTC", own < 0 ? '-' : '+',
             minutes / 60, minutes % 60);
    *name = names[*is_summer];
}

const char *__tm_to_tzname(const struct tm *time) { return time->tm_zone ? time->tm_zone : ""; }

__wasi_errno_t __wasi_random_get(uint8_t *out, __wasi_size_t size) {
    host_random(out, size);
    return 0;
}

char **__wasilibc_environ = (char *[]){NULL};
extern char **environ __attribute__((alias("__wasilibc_environ")));

void __wasilibc_ensure_environ(void) {}

char *getlogin(void) { return "player"; }

/* As a shell answers to a command that it lacks. Games clear the terminal this way. */
int system(const char *command) { return 127 << 8; }

_Noreturn void __wasi_proc_exit(__wasi_exitcode_t code) {
    host_exit(code);
    __builtin_trap();
}
