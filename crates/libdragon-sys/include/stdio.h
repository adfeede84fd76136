/* audio.c includes this header, and counts on it only for the integer types. */
#include <stdint.h>
