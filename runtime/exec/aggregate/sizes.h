/* How large an aggregation's tables, grids and buckets are. */
#ifndef PF_AGGREGATE_SIZES_H
#define PF_AGGREGATE_SIZES_H

#include "runtime/base/signature.h"
#include "runtime/device/device.h"

#include "runtime/exec/aggregate/abi.h"

/* As the drivers' headers work them out. */
typedef struct pf_group_sizes {
    const pf_device *device;
    bool has_keys;
    size_t string_keys;
    uint32_t threads; /* the most that a block may have */
    size_t state_words, entry_words;
    size_t key_bytes;
    size_t place_bytes, record_bytes; /* of a group in a block's table, and in a bucket */
} pf_group_sizes;

pf_group_sizes pf_group_sizes_of(const pf_signature *signature, const pf_device *device,
                                 bool has_segments);

/* The entries of a table that costs next to nothing to clear and list. */
int64_t pf_cheap_capacity(const pf_group_sizes *sizes);

/* At most a block for each multiprocessor, of as few threads as `rows` can occupy. */
pf_shape pf_group_grid(const pf_group_sizes *sizes, int64_t rows, int64_t tile_rows);

/* Sizes the blocks' own tables for at most `groups`, and gives the shared memory that they take. */
uint32_t pf_size_local_tables(const pf_group_sizes *sizes, int64_t groups, pf_group_args *args);

/* Plans a second pass over `rows` for so many `groups`, if their table is too large for the cache.
 */
pf_spill pf_plan_spill(const pf_group_sizes *sizes, int64_t groups, int64_t rows, uint32_t writers);

/* The number of keys that a HyperLogLog sketch has seen. A small one is overestimated. */
int64_t pf_sketch_estimate(const uint32_t *sketch);

#endif
