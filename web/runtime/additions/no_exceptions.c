/* NumPy's C++ throws only when memory runs out. Catching that would take a second build of libc++. */

#include <stdio.h>
#include <stdlib.h>

_Noreturn void __cxa_throw(void *exception, void *type, void *destructor)
{
    fputs("NumPy ran out of memory.\n", stderr);
    abort();
}
