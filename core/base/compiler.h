/* Two ways to compile one function twice: with different constants, and for different CPUs. */
#ifndef CORE_BASE_COMPILER_H
#define CORE_BASE_COMPILER_H

#include <stdbool.h>

/* Each caller gets a copy, simplified for its constant arguments and compiled for its CPU. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

#ifdef __x86_64__
/* Marks a function that may be called only if cpu_has_vectors(). */
#define WITH_VECTORS __attribute__((target("avx2,bmi,bmi2,popcnt")))

static inline bool cpu_has_vectors(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}

/* Before Zen 3, AMD's PDEP instruction takes hundreds of cycles, where others take three. */
static inline bool cpu_deposits_slowly(void) {
    return __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h");
}
#endif

#endif
