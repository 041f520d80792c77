/* The hybrid of run-length encoding and bit packing, which holds levels, indices and booleans.
 *
 * Only a walk over the runs' headers can find them. One warp walks a tile's and leaves a mark for
 * each group of values, from which a thread then reads that group. */
#ifndef PQ_RUNS_H
#define PQ_RUNS_H

#include "scan/device/block.h"

typedef struct __attribute__((aligned(8))) pq_mark {
    uint32_t at;   /* a run's header */
    uint32_t skip; /* the run's values that come before the mark */
} pq_mark;

typedef struct pq_runs {
    pq_bytes bytes;
    uint32_t width;
    pq_mark next;
} pq_runs;

PF_DEVICE pq_runs pq_runs_of(pq_bytes bytes, uint32_t width)
{
    pq_runs runs = {bytes, width, {0, 0}};
    return runs;
}

/* One whole warp marks the next `count` values, or finds that there are fewer. */
PF_DEVICE bool pq_runs_mark(pq_runs *runs, uint32_t count, pq_mark *marks)
{
    const uint8_t *data = runs->bytes.data;
    uint32_t size = runs->bytes.size, width = runs->width, at = runs->next.at;
    int32_t first = -(int32_t)runs->next.skip;
    int32_t mine = (int32_t)(threadIdx.x % PF_WARP * PQ_GROUP);
    __syncwarp(PF_ALL_LANES);
    PF_NO_UNROLL
    while (at < size) {
        pq_run run = pq_run_at(data, width, at);
        int32_t end = first + (int32_t)run.count;
        PF_NO_UNROLL
        for (; mine < end && mine < (int32_t)count; mine += PF_WARP * PQ_GROUP) {
            pq_mark mark = {at, (uint32_t)(mine - first)};
            marks[mine / PQ_GROUP] = mark;
        }
        if (end >= (int32_t)count) {
            pq_mark next = {at, count - (uint32_t)first};
            if (threadIdx.x % PF_WARP == 0)
                runs->next = next;
            return (run.packed ? run.body + ((uint64_t)next.skip * width + 7) / 8 : run.end) <=
                   size;
        }
        first = end;
        at = run.end;
    }
    return false;
}

/* Where value `index` of a packed run lies. */
PF_DEVICE const uint8_t *pq_packed_at(const uint8_t *body, uint32_t width, uint32_t index,
                                      uint32_t *bit)
{
    *bit = index % 8 * width;
    return body + (uint64_t)(index / 8) * width;
}

/* The `count` levels at a mark, packed as a run packs them. `ones` is a group of ones. */
PF_DEVICE uint64_t pq_runs_levels(const pq_runs *runs, pq_mark mark, uint32_t count, uint64_t ones)
{
    const uint8_t *data = runs->bytes.data;
    uint32_t width = runs->width;
    uint64_t levels = 0;
    PF_NO_UNROLL
    for (uint32_t got = 0; got < count;) {
        pq_run run = pq_run_at(data, width, mark.at);
        uint32_t take = pq_min(run.count - mark.skip, count - got), bit;
        const uint8_t *from =
            pq_packed_at(data + run.body, width, run.packed ? mark.skip : 0, &bit);
        uint64_t piece = width <= 4 ? pq_load32(from, bit) : pq_load64(from, bit);
        if (!run.packed)
            piece = (piece & pq_ones(width)) * ones;
        levels |= (piece & ((1ULL << take * width) - 1)) << got * width;
        got += take;
        mark.at = run.end;
        mark.skip = 0;
    }
    return levels;
}

/* Unpacks the `count` values at a mark into `out`, a group's room aligned to 16 bytes. Returns
 * false, with zeros in their place, if any is above `most`. */
PF_DEVICE bool pq_runs_unpack(const pq_runs *runs, pq_mark mark, uint32_t count, uint32_t most,
                              uint32_t *out)
{
    const uint8_t *data = runs->bytes.data;
    uint32_t width = runs->width, mask = pq_ones(width), greatest = 0;
    pq_quad quads[2] = {{{0}}, {{0}}};
    PF_NO_UNROLL
    for (uint32_t got = 0; got < count;) {
        pq_run run = pq_run_at(data, width, mark.at);
        uint32_t take = pq_min(run.count - mark.skip, count - got), bit;
        const uint8_t *from =
            pq_packed_at(data + run.body, width, run.packed ? mark.skip : 0, &bit);
        uint32_t step = run.packed ? width : 0;
        PF_UNROLL
        for (uint32_t i = 0; i < PQ_GROUP; i++)
            if (i - got < take)
                quads[i / 4].words[i % 4] = pq_load32(from, bit + (i - got) * step) & mask;
        got += take;
        mark.at = run.end;
        mark.skip = 0;
    }
    PF_UNROLL
    for (uint32_t i = 0; i < PQ_GROUP; i++)
        greatest = quads[i / 4].words[i % 4] > greatest ? quads[i / 4].words[i % 4] : greatest;
    pq_quad zeros = {{0}};
    ((pq_quad *)out)[0] = greatest > most ? zeros : quads[0];
    ((pq_quad *)out)[1] = greatest > most ? zeros : quads[1];
    return greatest <= most;
}

#endif
