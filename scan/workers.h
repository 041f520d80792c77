/* The threads that read, decompress and upload. */
#ifndef PQ_WORKERS_H
#define PQ_WORKERS_H

#include "runtime/device/stages.h"
#include "scan/codec.h"

typedef struct pq_buffer {
    uint8_t *data;
    size_t capacity;
} pq_buffer;

/* What a thread keeps from task to task. */
typedef struct pq_worker {
    pq_inflater inflater;
    pq_buffer input, output;
    pf_queue queue;     /* on a stream of its own, once it has uploaded */
    uint8_t *stages[2]; /* the first is free, and the other may be on its way to the device */
} pq_worker;

typedef struct pq_workers pq_workers;

typedef pf_status pq_task(pq_worker *worker, void *context, size_t index, pf_error *err);

/* Threads start when there is work for them. `threads` 0 is one a processor. NULL without memory.
 */
pq_workers *pq_workers_new(int threads);

/* Call it inside the device's queue. */
void pq_workers_free(pq_workers *workers);

/* Runs tasks 0 to `count` and waits for their uploads. The calling thread takes part, and others
 * start as far as the `work` pays for them: about the bytes that could be copied in its time. If
 * any tasks fail, returns the failure of the lowest. */
pf_status pq_workers_run(pq_workers *workers, size_t count, size_t work, pq_task *task,
                         void *context, pf_error *err);

/* Makes room for `size` bytes and padding, without keeping the contents. */
pf_status pq_buffer_reserve(pq_buffer *buffer, size_t size, pf_error *err);

/* Gives the worker a stream and stages for the device whose queue the thread has entered. */
pf_status pq_worker_attach(pq_worker *worker, const pf_queue *queue, pf_error *err);

/* Starts copying `size` bytes to the device, which is quickest from `stages[0]`. */
pf_status pq_worker_upload(pq_worker *worker, uint8_t *to, const uint8_t *from, size_t size,
                           pf_error *err);

#endif
