/* Takes pages from their files to one piece of device memory. */
#ifndef PQ_TRANSFER_H
#define PQ_TRANSFER_H

#include "scan/inflation.h"
#include "scan/workers.h"

/* The way from the files to a device. */
typedef struct pq_channel {
    pq_workers *workers;
    pf_device_kind kind;
    const pf_queue *queue;
    pq_place decompress;
    pf_kernel *kernel; /* one whose paths include the decoders */
} pq_channel;

typedef struct pq_transfer {
    const pq_channel *channel;
    PF_VECTOR(pq_parcel) parcels;
    uint8_t *memory;
    PF_VECTOR(struct pq_trip) trips;
    pq_tasks tasks;
    void *pull;
} pq_transfer;

/* Decides the rest of each parcel from its chunk and page, and returns the memory that they need.
 */
size_t pq_transfer_plan(pf_arena *arena, pq_transfer *transfer);

/* If it succeeds, pq_transfer_finish() must follow. */
pf_status pq_transfer_start(pq_transfer *transfer, uint8_t *memory, pf_error *err);

/* Waits until every copy is done. */
pf_status pq_transfer_finish(pq_transfer *transfer, pf_error *err);

/* Counts the rows of every page, which means decompressing them. */
pf_status pq_count_rows(pq_workers *workers, pq_chunk *chunk, pf_error *err);

#endif
