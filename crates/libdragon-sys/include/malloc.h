/* There is no C library: the program supplies these two. */
#include <stddef.h>

void *malloc(size_t size);
void free(void *block);
