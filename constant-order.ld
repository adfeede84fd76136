/* Where in the data cache the game's constants start. Any place is correct; this one is fast.
   `make code-order` writes this file, and docs/profiling.md says how. */

. += (0xd30 - ABSOLUTE(.)) & 0x1fff;
