/* A polygon's outline crosses each row a few times, and the C library's sort is slow on so few. */

#include <stdlib.h>

static void sort_crossings(int *xs, size_t count, size_t size, int (*compare)(const void *, const void *))
{
    if (count > 16) {
        return qsort(xs, count, size, compare);
    }
    for (size_t done = 1, at; done < count; done++) {
        const int x = xs[done];
        for (at = done; at > 0 && xs[at - 1] > x; at--) {
            xs[at] = xs[at - 1];
        }
        xs[at] = x;
    }
}
