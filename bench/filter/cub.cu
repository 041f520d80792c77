// CUB's filter, for filter.py to call: DeviceSelect::FlaggedIf over a zip of the two columns.
#include <cub/device/device_select.cuh>
#include <thrust/iterator/zip_iterator.h>

struct below {
    int32_t bound;
    __device__ bool operator()(int32_t key) const
    {
        return key < bound;
    }
};

// With `workspace` NULL it only sets *bytes.
extern "C" int cub_filter(void *workspace, size_t *bytes, const int32_t *keys, const int64_t *a,
                          const int64_t *b, int64_t *kept_a, int64_t *kept_b, int64_t *count,
                          int64_t rows, int32_t bound)
{
    return cub::DeviceSelect::FlaggedIf(workspace, *bytes, thrust::make_zip_iterator(a, b), keys,
                                        thrust::make_zip_iterator(kept_a, kept_b), count, rows,
                                        below{bound});
}
