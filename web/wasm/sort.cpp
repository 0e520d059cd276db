// glibc's qsort keeps equal items in order and musl's does not, which would change a page's bytes.
#include <algorithm>
#include <cstdlib>
#include <cstring>

extern "C" void __real_qsort(void *items, size_t count, size_t size,
                             int (*compare)(const void *, const void *));

extern "C" void __wrap_qsort(void *items, size_t count, size_t size,
                             int (*compare)(const void *, const void *)) {
    auto order = static_cast<char **>(malloc(count * (sizeof(char *) + size)));
    if (!order)
        return __real_qsort(items, count, size, compare);
    char *copy = static_cast<char *>(memcpy(order + count, items, count * size));
    for (size_t i = 0; i < count; i++)
        order[i] = copy + i * size;
    std::stable_sort(order, order + count, [=](char *a, char *b) { return compare(a, b) < 0; });
    for (size_t i = 0; i < count; i++)
        memcpy(static_cast<char *>(items) + i * size, order[i], size);
    free(order);
}
