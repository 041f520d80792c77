/* `prefuse compile` and `cachectl`, timed as whole commands. */
#include "bench/cache/bench.h"

#include <err.h>
#include <sched.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { SCALING_KERNELS = 128, MOST_JOBS = 8, FEW_KERNELS = 12, REPEATS = 3 };

PF_PRINTF(1, 2) static double command(const char *format, ...)
{
    char line[256];
    va_list args;
    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    double begin = now();
    if (system(line) != 0) /* NOLINT(cert-env33-c): the lines are this file's own. */
        errx(1, "failed: %s", line);
    return now() - begin;
}

static double typical(const char *line)
{
    double times[REPEATS];
    for (int i = 0; i < REPEATS; i++)
        times[i] = command("%s", line);
    return median(times, REPEATS);
}

/* Writes k.yaml, whose kernels have `different` different codes between them. */
static void write_spec(int kernels, int different)
{
    FILE *file = fopen("k.yaml", "w");
    if (!file)
        err(1, "k.yaml");
    fputs("version: 1\nkernels:\n", file);
    for (int i = 0; i < kernels; i++)
        fprintf(file, "  k%d: {input: {a: int32, b: int32}, select: {r: a * %d + b}}\n", i,
                2 + i % different);
    fclose(file);
}

/* With the drivers already in the bundle, so that it is the kernels that are timed. */
static double build(int kernels, int jobs)
{
    write_spec(1 + kernels, 1 + kernels);
    command("cp drivers.pfdb k.pfdb");
    return command("prefuse compile -q k.yaml -o k.pfdb -t sm_90 -j %d", jobs);
}

static void measure_scaling(double unit, int kernels)
{
    double one = build(kernels, 1);
    report("Ahead of time, a small transform, all paths", one / kernels, "%.2f E  [goal: 4 E]",
           one / kernels / unit);
    cpu_set_t usable;
    sched_getaffinity(0, sizeof usable, &usable);
    int jobs = PF_MIN(CPU_COUNT(&usable), MOST_JOBS);
    char name[64];
    snprintf(name, sizeof name, "-j %d, %d kernels", jobs, kernels);
    double time = build(kernels, jobs);
    report(name, time, "%.2f N  [goal: 0.85 N]", one / time / jobs);
}

static void measure_further_target(double unit)
{
    command("cp drivers.pfdb k.pfdb");
    write_spec(1 + FEW_KERNELS, 1 + FEW_KERNELS);
    command("prefuse compile -q k.yaml -o k.pfdb -t sm_90 && "
            "cachectl merge k.pfdb drivers.pfdb -o k.pfdb");
    double time = command("prefuse compile k.yaml -o k.pfdb -t sm_80,sm_90 -j1 | "
                          "grep -q '; 0 compiled'");
    report("Each further target, all paths", time / FEW_KERNELS,
           "%.2f E, nothing compiled  [goal: a link only]", time / FEW_KERNELS / unit);
}

static void measure_rebuild(int kernels)
{
    static const char line[] = "prefuse compile -q k.yaml -o full.pfdb -t sm_90";
    char name[64];
    write_spec(kernels, kernels);
    double full = command(line), again = typical(line);
    snprintf(name, sizeof name, "Full build, %d kernels, all processors", kernels);
    report(name, full, "%s", "");
    report("Rebuild with nothing changed", again, "%.2f%% of that  [goal: 2%%]",
           100 * again / full);
}

/* Kernels that differ only in name share their code, which makes these bundles quick to build. */
static void measure_tools(int different)
{
    static const char *const lines[] = {"cachectl list large.pfdb >/dev/null",
                                        "cachectl verify large.pfdb >/dev/null",
                                        "cachectl pack large.pfdb -o large.tar.zst"};
    static const char *const verbs[] = {"list", "verify", "pack"};
    double small[PF_COUNT(lines)];
    for (int share = 10; share >= 1; share /= 10) {
        write_spec(LARGE_BUNDLE / share, PF_MAX(different / share, 1));
        command("cp full.pfdb large.pfdb && prefuse compile -q k.yaml -o large.pfdb -t sm_90");
        for (size_t i = 0; i < PF_COUNT(lines); i++) {
            char name[64];
            snprintf(name, sizeof name, "cachectl %s, %d kernels of %d codes", verbs[i],
                     LARGE_BUNDLE / share, PF_MAX(different / share, 1));
            double time = command("%s", lines[i]);
            small[i] = share > 1 ? time : small[i];
            report(name, time, "%.1fx%s", time / small[i],
                   share > 1 ? "" : "  [goal: linear, 10x]");
        }
    }
}

void measure_builds(double unit, int kernels)
{
    write_spec(1, 1);
    command("prefuse compile -q k.yaml -o drivers.pfdb -t sm_80,sm_90");
    measure_scaling(unit, PF_MIN(SCALING_KERNELS, kernels));
    measure_further_target(unit);
    measure_rebuild(kernels);
    measure_tools(kernels);
}
