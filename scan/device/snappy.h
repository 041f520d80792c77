/* Decompresses snappy pages, a block to each and a tile at a time, without following the symbols
 * one by one:
 *
 * 1. Each thread finds, for every byte in its part of the input, where a symbol that began there
 *    would lead out of the part. Hopping from part to part then finds the real ones.
 * 2. A sum of their sizes places the symbols, and each byte of the output gets a cell that says
 *    where it comes from: the input, or earlier output.
 * 3. Cells that lead to others of the tile take those cells' sources, until none does. */
#define PQ_BLOCK PQ_MAX_THREADS
#include "scan/device/block.h"

/* A thread's bytes of input, and of output. */
#define PQ_PART 20
#define PQ_CELLS 32
#define PQ_AT_ONCE 8

#define PQ_FROM_INPUT 0x80000000U
#define PQ_NO_SYMBOL 0xffffU

typedef struct pq_symbol {
    uint32_t size, distance; /* a literal has no distance, */
    uint32_t body, end;      /* and its bytes lie between these */
    bool literal;
} pq_symbol;

/* Where a thread's cells begin: a symbol, and how many of its bytes come before them. */
typedef struct pq_entry {
    uint16_t at, skip;
} pq_entry;

/* A tile, in shared memory. */
typedef struct pq_snappy {
    const uint8_t *input;
    uint32_t size;   /* the symbols that begin in so many bytes */
    uint16_t *exits; /* one for each of those, in the room of the cells */
    uint32_t *cells;
    pq_entry *entries;
    uint16_t *firsts; /* each part's first symbol */
} pq_snappy;

PF_DEVICE pq_symbol pq_symbol_at(const uint8_t *input, uint32_t at)
{
    uint32_t kind = input[at] % 4, number = input[at] / 4, extra = pq_load32(input + at + 1, 0);
    uint32_t bytes = kind ? kind + kind / 3 : number < 60 ? 0 : number - 59;
    extra &= pq_ones(8 * bytes);
    pq_symbol symbol;
    symbol.literal = kind == 0;
    symbol.size =
        kind == 1 ? number % 8 + 4 : (kind || !bytes ? number : pq_min(extra, 1 << 30)) + 1;
    symbol.distance = kind == 1 ? number / 8 << 8 | extra : extra;
    symbol.body = at + 1 + bytes;
    symbol.end = symbol.body + (kind ? 0 : symbol.size);
    return symbol;
}

/* Cells are spaced out so that threads fill theirs in different banks. */
PF_DEVICE uint32_t *pq_cell(const pq_snappy *tile, uint32_t index)
{
    return &tile->cells[index + index / PQ_CELLS];
}

PF_DEVICE void pq_copy_literal(uint8_t *to, const uint8_t *from, uint32_t size)
{
    uint32_t head = pq_min((0 - (uint32_t)(uint64_t)to) % 16, size), quads = (size - head) / 16;
    for (uint32_t i = threadIdx.x; i < quads; i += blockDim.x) {
        pq_quad quad;
        PF_UNROLL
        for (uint32_t k = 0; k < 4; k++)
            quad.words[k] = pq_load32(from + head + (uint64_t)i * 16, 32 * k);
        ((pq_quad *)(to + head))[i] = quad;
    }
    uint32_t rest = threadIdx.x < head ? threadIdx.x : threadIdx.x + quads * 16;
    if (rest < size)
        to[rest] = from[rest];
}

/* Hops over a warp's parts from `at`, noting the first symbol of each, and returns where that
 * leads. Once it meets the hops that are noted already, it ends where they do: `known`. */
PF_DEVICE uint32_t pq_hop(const pq_snappy *tile, uint32_t warp, uint32_t at, uint32_t known)
{
    uint32_t part = warp * PF_WARP, stop = pq_min((part + PF_WARP) * PQ_PART, tile->size);
    PF_NO_UNROLL
    for (; part < (warp + 1) * PF_WARP; part++) {
        bool inside = at < pq_min((part + 1) * PQ_PART, stop);
        if (inside && tile->firsts[part] == at)
            return known;
        tile->firsts[part] = (uint16_t)(inside ? at : PQ_NO_SYMBOL);
        at = inside ? tile->exits[at] : at;
    }
    return at;
}

/* Returns the thread's first symbol, or PQ_NO_SYMBOL. Each warp hops from a guess, which the true
 * hops soon fall in with. */
PF_DEVICE uint32_t pq_find_symbols(const pq_snappy *tile, uint32_t stop)
{
    __shared__ uint32_t leaves[PQ_MAX_THREADS / PF_WARP];
    tile->firsts[threadIdx.x] = PQ_NO_SYMBOL;
    PF_NO_UNROLL
    for (uint32_t at = stop; at-- > threadIdx.x * PQ_PART;) {
        uint32_t end = pq_symbol_at(tile->input, at).end;
        tile->exits[at] = end < stop ? tile->exits[end] : (uint16_t)pq_min(end, PQ_NO_SYMBOL);
    }
    __syncwarp(PF_ALL_LANES);
    if (PQ_LANE == 0)
        leaves[threadIdx.x / PF_WARP] =
            pq_hop(tile, threadIdx.x / PF_WARP, threadIdx.x * PQ_PART, 0);
    __syncthreads();
    for (uint32_t warp = 1, at = leaves[0]; threadIdx.x == 0 && warp < blockDim.x / PF_WARP; warp++)
        at = pq_hop(tile, warp, at, leaves[warp]);
    __syncthreads();
    return tile->firsts[threadIdx.x];
}

/* Places the symbols that fit in the tile, and leaves where they end, in the input and the output,
 * in `reached`. `left` bytes of input remain, and `done` of output came before. */
PF_DEVICE bool pq_place_symbols(const pq_snappy *tile, uint32_t left, uint32_t done,
                                uint32_t *reached)
{
    uint32_t stop = pq_min((threadIdx.x + 1) * PQ_PART, tile->size), room = blockDim.x * PQ_CELLS;
    uint32_t at = pq_find_symbols(tile, stop), size = 0, total, placed = 0;
    PF_NO_UNROLL
    for (uint32_t next = at; next < stop;) {
        pq_symbol symbol = pq_symbol_at(tile->input, next);
        size += pq_min(symbol.size, room + 1);
        next = symbol.end;
    }
    uint32_t out = pq_scan(size, &total);
    bool intact = true;
    PF_NO_UNROLL
    while (at < stop) {
        pq_symbol symbol = pq_symbol_at(tile->input, at);
        if (out + symbol.size > room)
            break;
        intact &= symbol.end <= left && (symbol.literal || symbol.distance - 1 < done + out);
        PF_NO_UNROLL
        for (uint32_t t = (out + PQ_CELLS - 1) / PQ_CELLS; t * PQ_CELLS < out + symbol.size; t++) {
            pq_entry entry = {(uint16_t)at, (uint16_t)(t * PQ_CELLS - out)};
            tile->entries[t] = entry;
        }
        placed = out += symbol.size;
        at = symbol.end;
    }
    if (placed) {
        atomicMax(&reached[0], at);
        atomicMax(&reached[1], placed);
    }
    return !__syncthreads_or(!intact);
}

PF_DEVICE void pq_fill_cells(const pq_snappy *tile, uint32_t count, uint32_t done)
{
    uint32_t first = threadIdx.x * PQ_CELLS, source = 0, left = 0;
    uint32_t at = tile->entries[threadIdx.x].at, skip = tile->entries[threadIdx.x].skip;
    uint32_t *cells = pq_cell(tile, first);
    PF_NO_UNROLL
    for (uint32_t i = 0; i < pq_share(count, first, PQ_CELLS); i++, left--) {
        if (!left) {
            pq_symbol symbol = pq_symbol_at(tile->input, at);
            source = symbol.literal ? PQ_FROM_INPUT + symbol.body + skip
                                    : done + first + i - symbol.distance;
            left = symbol.size - skip;
            at = symbol.end;
            skip = 0;
        }
        cells[i] = source++;
    }
    __syncthreads();
}

/* Goes through the cells in order, so that most lead to ones that are settled. */
PF_DEVICE void pq_write_cells(const pq_snappy *tile, uint32_t count, const uint8_t *input,
                              uint8_t *out, uint32_t done)
{
    PF_NO_UNROLL
    for (uint32_t first = threadIdx.x; first - threadIdx.x < count;
         first += blockDim.x * PQ_AT_ONCE) {
        uint32_t sources[PQ_AT_ONCE];
        PF_UNROLL
        for (uint32_t k = 0; k < PQ_AT_ONCE; k++)
            sources[k] = first + k * blockDim.x < count ? *pq_cell(tile, first + k * blockDim.x)
                                                        : PQ_FROM_INPUT;
        for (bool open = true; open;) {
            open = false;
            PF_UNROLL
            for (uint32_t k = 0; k < PQ_AT_ONCE; k++) {
                if (sources[k] - done < count)
                    sources[k] = *pq_cell(tile, sources[k] - done);
                open |= sources[k] - done < count;
            }
            open = __syncthreads_or(open);
            PF_UNROLL
            for (uint32_t k = 0; k < PQ_AT_ONCE; k++)
                *pq_cell(tile, first + k * blockDim.x) = sources[k];
            __syncthreads();
        }
        PF_UNROLL
        for (uint32_t k = 0; k < PQ_AT_ONCE; k++)
            sources[k] = (sources[k] & PQ_FROM_INPUT ? input : out)[sources[k] & ~PQ_FROM_INPUT];
        PF_UNROLL
        for (uint32_t k = 0; k < PQ_AT_ONCE; k++)
            if (first + k * blockDim.x < count)
                out[done + first + k * blockDim.x] = (uint8_t)sources[k];
    }
}

/* Takes a long literal, or a tile, off `input`. Returns the bytes that it wrote, or 0 for damage.
 */
PF_DEVICE uint32_t pq_inflate_some(pq_bytes *input, uint8_t *out, uint32_t done, uint32_t room)
{
    __shared__ uint32_t reached[2];
    PF_DYNAMIC_SHARED(shared);
    pq_symbol first = pq_symbol_at(input->data, 0);
    uint32_t read = first.end, written = first.size;
    if (read > input->size || written > room)
        return 0;
    if (first.literal && written >= PQ_GROUP * blockDim.x) {
        pq_copy_literal(out + done, input->data + first.body, written);
    } else {
        pq_snappy tile;
        tile.size = pq_min(input->size, blockDim.x * PQ_PART);
        tile.cells = (uint32_t *)shared;
        tile.exits = (uint16_t *)shared;
        tile.entries = (pq_entry *)pq_cell(&tile, blockDim.x * PQ_CELLS);
        tile.firsts = (uint16_t *)(tile.entries + blockDim.x);
        tile.input =
            pq_load_tile((uint8_t *)(tile.firsts + blockDim.x), input->data, tile.size + 16);
        pq_prefetch(input->data, input->size, tile.size, tile.size);
        if (threadIdx.x < 2)
            reached[threadIdx.x] = 0;
        __syncthreads();
        if (!pq_place_symbols(&tile, input->size, done, reached) || reached[1] > room)
            return 0;
        read = reached[0];
        written = reached[1];
        pq_fill_cells(&tile, written, done);
        pq_write_cells(&tile, written, input->data, out, done);
    }
    input->data += read;
    input->size -= read;
    return written;
}

/* The levels of a v2 page come first, and are not compressed. */
PQ_KERNEL(pq_inflate, 5)
{
    const pq_page *page = &tables->pages[index];
    if (!page->compressed)
        return;
    uint32_t levels = (uint32_t)(page->rep_size > 0 ? page->rep_size : 0) +
                      (uint32_t)(page->def_size > 0 ? page->def_size : 0);
    uint32_t at = levels, size = page->size - levels, done = 0;
    pq_copy_literal(page->data, page->compressed, levels);
    bool intact = pq_varint(page->compressed, &at) == size && at <= page->compressed_size;
    pq_bytes input = {page->compressed + at, page->compressed_size - at};
    while (intact && input.size) {
        uint32_t written = pq_inflate_some(&input, page->data + levels, done, size - done);
        intact = written > 0;
        done += written;
    }
    if (threadIdx.x == 0 && (!intact || done != size))
        pq_report(tables, index, PQ_BAD_SNAPPY);
}
