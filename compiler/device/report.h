/* Telling the host what went wrong. */
#ifndef PF_REPORT_H
#define PF_REPORT_H

#include "compiler/device/prelude.h"

PF_DEVICE void pf_sound_alarm(const pf_header *header)
{
    if (header->alarm)
        *header->alarm = 1;
}

/* `what` is site << PF_FAULT_BITS | fault. Reading first spares the atomic when many rows fail. */
PF_DEVICE void pf_report_failure(const pf_header *header, int64_t row, uint32_t what)
{
    uint64_t inverted = ~((uint64_t)row << PF_ROW_SHIFT | what);
    if (inverted > *(volatile uint64_t *)&header->report->fault) {
        atomicMax(&header->report->fault, inverted);
        pf_sound_alarm(header);
    }
}

PF_DEVICE void pf_report_overflow(const pf_header *header)
{
    if (!*(volatile int64_t *)&header->report->overflow) {
        header->report->overflow = 1;
        pf_sound_alarm(header);
    }
}

#endif
