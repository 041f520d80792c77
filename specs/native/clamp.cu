/* nvcc -arch=sm_75 -dlto -ltoir clamp.cu -o clamp.ltoir */
extern "C" __device__ int clamp(double *out, double x, double low, double high)
{
    if (low > high)
        return 4; /* PF_UDF_INVALID_ARGUMENT */
    *out = x < low ? low : x > high ? high : x;
    return 0;
}
