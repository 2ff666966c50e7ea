/* What -fprofile-generate needs at run time. The toolchain has no such library for WebAssembly. */

#include <emscripten.h>

#define UNCOUNTED __attribute__((no_profile_instrument_function))
#define ROWS 65536

int __llvm_profile_runtime;
extern char __start___llvm_prf_data[], __stop___llvm_prf_data[];
extern char __start___llvm_prf_names[], __stop___llvm_prf_names[];

/* A hash table of how often each indirect call went to each function. */
static struct { unsigned caller, site, callee, count; } calls[ROWS];

UNCOUNTED void __llvm_profile_instrument_target(unsigned long long callee, void *caller, unsigned site)
{
    unsigned row = ((unsigned)caller * 31 + site * 977 + (unsigned)callee * 2654435761u) / 16 % ROWS;
    while (calls[row].count &&
           (calls[row].caller != (unsigned)caller || calls[row].site != site || calls[row].callee != callee)) {
        row = (row + 1) % ROWS;
    }
    calls[row] = (__typeof__(*calls)){ (unsigned)caller, site, callee, calls[row].count + 1 };
}

UNCOUNTED void __llvm_profile_instrument_memop(unsigned long long size, void *caller, unsigned site) {}

/* Where each of the three tables starts and ends. */
UNCOUNTED EMSCRIPTEN_KEEPALIVE void *profile_bound(int which)
{
    void *bounds[] = { __start___llvm_prf_data, __stop___llvm_prf_data, __start___llvm_prf_names,
                       __stop___llvm_prf_names, calls, calls + ROWS };
    return bounds[which];
}
