#include "gfx/kernels.h"

const PfKernels *
pf_kernels_get (PfKernelSet set)
{
  switch (set) {
  case PF_KERNELS_PORTABLE:
    return &pf_kernels_portable;
#ifdef __x86_64__
  case PF_KERNELS_SSE2:
    return &pf_kernels_sse2;
  case PF_KERNELS_AVX2:
    return __builtin_cpu_supports ("avx2") ? &pf_kernels_avx2 : NULL;
  case PF_KERNELS_AVX512:
    /* VBMI2 is not used. It rules out the first processors with AVX-512, which slow down for it. */
    return __builtin_cpu_supports ("avx512bw") && __builtin_cpu_supports ("avx512vbmi2")
               ? &pf_kernels_avx512
               : NULL;
#endif
  default:
    return NULL;
  }
}

const PfKernels *
pf_kernels_best (void)
{
  const PfKernels *kernels = NULL;

  for (int set = PF_KERNELS_COUNT - 1; !kernels; set--)
    kernels = pf_kernels_get (set);
  return kernels;
}
