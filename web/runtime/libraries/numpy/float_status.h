/* WebAssembly has no floating-point flags, but NumPy raises some by hand: that is how linalg reports
 * a singular matrix, and integers a division by zero. */
#include <fenv.h>

#define FE_INVALID 1
#define FE_DIVBYZERO 2
#define FE_OVERFLOW 4
#define FE_UNDERFLOW 8

static int raised;
#define feraiseexcept(flags) (raised |= (flags))
#define feclearexcept(flags) (raised &= ~(flags))
#define fetestexcept(flags) (raised & (flags))
