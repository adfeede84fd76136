/* What bindgen reads: libdragon's public header, and two symbols that it exports without declaring. */
#include <stdint.h>
#include <libdragon.h>

/* Acknowledges each pending RCP interrupt and calls its handlers. */
void __MI_handler(void);

/* The uncached address of each display context's pixels, at index (context - 1). */
extern void *__safe_buffer[3];
