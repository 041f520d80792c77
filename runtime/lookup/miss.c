/* Saying why code was not found. */
#include "runtime/lookup/internal.h"

static const struct {
    const char *word, *sentence;
} reasons[] = {
    [PF_MISS_NEW] = {"new", "no bundle has it"},
    [PF_MISS_LAYOUT] = {"layout", "no bundle has its variant for this layout of the input"},
    [PF_MISS_TARGET] = {"target", "it was built for other targets only"},
    [PF_MISS_DRIVER] = {"driver", "its code needs a newer driver"},
    [PF_MISS_DAMAGED] = {"damaged", "its code cannot be used"},
    [PF_MISS_RETIRED] = {"retired", "it was built by a release whose code this one does not run"},
};

static const char *describe(const pf_runtime *runtime, pf_arena *arena, const pf_missed *missed)
{
    const char *text =
        pf_format(arena, "kernel `%s` is not prebuilt%s%s: %s", missed->record->name,
                  *missed->target ? " for " : "", missed->target, reasons[missed->reason].sentence);
    if (missed->detail)
        text = pf_format(arena, "%s (%s)", text, missed->detail);
    if (runtime->absent)
        text = pf_format(arena, "%s; %s in PREFUSE_PATH does not exist", text, runtime->absent);
    return text;
}

pf_miss pf_miss_uncounted(const pf_missed *missed)
{
    const pf_record *record = missed->record;
    return (pf_miss){.row.id = record->row.id,
                     .target = missed->target,
                     .reason = reasons[missed->reason].word,
                     .name = record->name,
                     .layout = record->layout,
                     .signature = record->signature,
                     .definition = record->definition};
}

pf_miss pf_miss_report(pf_runtime *runtime, pf_arena *arena, const pf_missed *missed)
{
    pf_count(runtime, (pf_stats){.misses = 1});
    pf_log(runtime, PF_LOG_MISS, "%s", describe(runtime, arena, missed));
    pf_miss miss = pf_miss_uncounted(missed);
    miss.count = 1;
    return miss;
}

pf_status pf_miss_refuse(const pf_runtime *runtime, pf_arena *arena, const pf_missed *missed,
                         pf_error *err)
{
    return pf_fail(err, PF_ERR_MISS, "%s; the JIT policy (PREFUSE_JIT) is `%s`",
                   describe(runtime, arena, missed),
                   runtime->options.jit == PF_JIT_OFF ? "off" : "link");
}
