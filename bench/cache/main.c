/* bench-cache [KERNELS]: KERNELS is the size of the full build, by default 1,000. */
#include "bench/cache/bench.h"

#include <err.h>
#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static int ascending(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

double median(double *times, size_t count)
{
    qsort(times, count, sizeof *times, ascending);
    return times[count / 2];
}

void report(const char *name, double time, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    printf("%-56s%10.2f ms  ", name, time);
    vprintf(format, args);
    va_end(args);
    putchar('\n');
    fflush(stdout);
}

double in_child(double (*work)(double), double argument)
{
    int ends[2];
    double result;
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0)
        err(1, "fork");
    if (child == 0) {
        result = work(argument);
        _exit(write(ends[1], &result, sizeof result) < 0);
    }
    close(ends[1]);
    if (read(ends[0], &result, sizeof result) != sizeof result)
        errx(1, "a measurement failed");
    close(ends[0]);
    waitpid(child, NULL, 0);
    return result;
}

static int remove_file(const char *path, const struct stat *info, int type, struct FTW *place)
{
    (void)info, (void)type, (void)place;
    return remove(path);
}

int main(int argc, char **argv)
{
    char directory[] = "/tmp/bench-cache-XXXXXX";
    if (!mkdtemp(directory) || chdir(directory) != 0)
        err(1, "%s", directory);
    setenv("PREFUSE_CACHE_DIR", "cache", 1);
    double unit = in_child(measure_unit, 0);
    report("E: an empty kernel by NVRTC, warm", unit, "the unit");
    measure_builds(unit, argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1000);
    in_child(measure_misses, unit);
    in_child(measure_hits, unit);
    return nftw(directory, remove_file, 4, FTW_DEPTH | FTW_PHYS) != 0;
}
