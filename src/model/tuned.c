#include "model/tuned.h"

#if !defined(SG_HAS_AVX2)
#define CPU_HAS(glibc_name, compiler_name) false
#elif __has_include(<sys/platform/x86.h>)
/* glibc has asked the processor already. Asking again traps to the host under WSL and in any
 * virtual machine, at every start. */
#include <sys/platform/x86.h>
#define CPU_HAS(glibc_name, compiler_name) CPU_FEATURE_ACTIVE(glibc_name)
#else
#define CPU_HAS(glibc_name, compiler_name) __builtin_cpu_supports(compiler_name)
#endif

sg_tuned_path sg_best_path(void)
{
    bool capable = CPU_HAS(AVX2, "avx2");
    capable = capable && CPU_HAS(BMI1, "bmi");
    capable = capable && CPU_HAS(BMI2, "bmi2");
    capable = capable && CPU_HAS(POPCNT, "popcnt");
    return capable ? SG_AVX2 : SG_PORTABLE;
}
