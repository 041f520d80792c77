/* The functions in which Spark differs from the C library. */
#ifndef PF_OPS_MATH_H
#define PF_OPS_MATH_H

#include "compiler/device/prelude.h"

/* Java gives NaN where the exponent is NaN, and for one to an infinite power. */
PF_DEVICE double pf_pow(double x, double y)
{
    return y != y || (fabs(x) == 1 && y - y != 0) ? y - y : pow(x, y);
}

/* Spark's own formulas, with their loss of accuracy. Each product is rounded by itself. */
PF_DEVICE double pf_asinh(double x)
{
    double size = fabs(x);
    if (x < 0 && size - size != 0)
        return x;
    return log(x + sqrt(x * x + 1));
}

PF_DEVICE double pf_acosh(double x)
{
    return log(x + sqrt(x * x - 1));
}

PF_DEVICE double pf_atanh(double x)
{
    return 0.5 * (log1p(x) - log1p(-x));
}

PF_DEVICE int64_t pf_factorial(int32_t n)
{
    int64_t product = 1;
    PF_NO_UNROLL
    for (int32_t i = 2; i <= n && i <= 20; i++)
        product *= i;
    return product;
}

/* Spark's pmod adds the divisor to a negative remainder. Python's, by cuDF, adds it to any. */
#define PF_DEFINE_MODULO(suffix, T, remainder)                                                     \
    PF_DEVICE T pf_pmod_##suffix(T a, T b)                                                         \
    {                                                                                              \
        T r = remainder(a, b);                                                                     \
        return r < 0 ? remainder(r + b, b) : r;                                                    \
    }                                                                                              \
    PF_DEVICE T pf_pymod_##suffix(T a, T b)                                                        \
    {                                                                                              \
        return remainder(remainder(a, b) + b, b);                                                  \
    }
PF_DEFINE_MODULO(f32, float, fmodf)
PF_DEFINE_MODULO(f64, double, fmod)

#endif
