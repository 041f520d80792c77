/* Launches the decoders on a load. */
#ifndef PQ_DECODE_H
#define PQ_DECODE_H

#include "scan/windows.h"

typedef struct pq_decoder {
    pf_kernel *kernel; /* one whose paths include the decoders */
    const pf_queue *queue;
    int prepass;       /* from pq_prepass_setting() */
    size_t most_bytes; /* that lists and strings may take, unless they are one row's */
} pq_decoder;

/* Comes once, before the load is decoded. */
pf_status pq_prepare_load(const pq_decoder *decoder, pq_load *load, pf_error *err);

/* Decodes the fields that are `chosen`, or all if that is NULL, to a struct of columns, which may
 * still be being written. With a NULL `load` that has no rows.
 * Returns: PF_ERR_CAPACITY if the slice must be smaller. */
pf_status pq_decode(const pq_decoder *decoder, const pq_load *load, const pq_slice *slice,
                    pf_fields fields, const bool *chosen, struct ArrowArray *out, pf_error *err);

#endif
