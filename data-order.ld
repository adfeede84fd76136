/* Where in the data cache each of the game's busy statics starts. Any place is correct; these are fast.
   `make code-order` writes this file, and docs/profiling.md says how. */

. += (0xf0 - ABSOLUTE(.)) & 0x1fff;
*(.bss.*_RNvC*_10flakehouse3APP)
. += (0x1d40 - ABSOLUTE(.)) & 0x1fff;
*(.bss.*_RNvC*_10flakehouse5ROUND)
. += (0x1ef0 - ABSOLUTE(.)) & 0x1fff;
*(.bss.*_RNvC*_10flakehouse5SCENE)
. += (0x1970 - ABSOLUTE(.)) & 0x1fff;
*(.bss.*_RNvNtNtC*_10flakehouse7console5probe5PROBE)
. += (0x850 - ABSOLUTE(.)) & 0x1fff;
*(.bss.*_RNvC*_10flakehouse5MUSIC)
