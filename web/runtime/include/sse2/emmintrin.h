/* SSE2's intrinsics, as WebAssembly SIMD. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_FLOAT16_API 1
#define SIMDE_X86_MMX_NO_NATIVE
#define SIMDE_X86_SSE_NO_NATIVE
#define SIMDE_X86_SSE2_NO_NATIVE
#include <simde/x86/sse2.h>
