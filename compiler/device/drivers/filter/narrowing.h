/* How a stage of a condition tells its driver which rows are left. */
#ifndef PF_NARROWING_H
#define PF_NARROWING_H

#include "compiler/device/tile.h"

/* Drops the rows that have not passed. */
PF_IMPORT void pf_narrow(pf_tile *tile, uint32_t passed);

/* Drops the rows that are not open now, and those that have not passed at the next pf_narrow(). */
PF_IMPORT void pf_narrow_later(pf_tile *tile, uint32_t open, uint32_t passed);

#endif
