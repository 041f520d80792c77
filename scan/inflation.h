/* Chooses where pages are decompressed. */
#ifndef PQ_INFLATION_H
#define PQ_INFLATION_H

#include "scan/chunk.h"

typedef enum pq_place { PQ_FASTER_PLACE, PQ_HOST_ONLY, PQ_DEVICE_FIRST } pq_place;

/* Reads $PREFUSE_PARQUET_DECOMPRESS. */
pf_status pq_decompress_setting(pq_place *out, pf_error *err);

/* What reading and decompressing the page costs the host, as pq_tasks counts it. */
size_t pq_host_work(const pq_chunk *chunk, const pq_stored_page *page);

/* What to leave to the device, in a load that would take each of the host's threads `work`. */
pq_inflation pq_choose_inflation(const pq_chunk *chunk, const pq_stored_page *page, pq_place place,
                                 size_t work);

#endif
