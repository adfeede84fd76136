/* Where in the data cache each of the game's busy statics starts. Any place is correct; these are fast.
   `make code-order` writes this file, and docs/profiling.md says how. */

. += (0xa80 - ABSOLUTE(.)) & 0x1fff;
*(.bss.*_RNvC*_10flakehouse3APP)
. += (0x15e0 - ABSOLUTE(.)) & 0x1fff;
*(.bss.*_RNvC*_10flakehouse5ROUND)
. += (0x1220 - ABSOLUTE(.)) & 0x1fff;
*(.bss.*_RNvC*_10flakehouse5SCENE)
