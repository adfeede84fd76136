/* The order of the game's hot functions. Any order is correct; this one is fast.

   The console's instruction cache holds 16 KiB, and each address has one place in it. A loop and a function
   that it calls evict each other if they lie a multiple of 16 KiB apart, at about 50 cycles a time. This order
   had the fewest such clashes when the cache was simulated over traces of four busy frames. Each ALIGN keeps
   growth in one group from moving the next.

   A pattern is part of a mangled name, in which each word follows its length. `make bench` shows what an
   order costs. */

*(.text.*8geometry5state*)
*(.text.*10flakehouse4game6player*)
*(.text.*10flakehouse5scene7mirrors*)
*(.text.*7Encoder13send_settings*)
*(.text.*7Encoder9open_pass*)
*(.text.*7Encoder13draw_instance*)
*(.text.*8DrawList8describe*)
*(.text.*10flakehouse5scene6polish*)
*(.text.*8DrawList6sprite*)
*(.text.*8DrawList12set_material*)
*(.text.*3App4draw*)
. = ALIGN(16K);
*(.text.*11pack_normal*)
*(.text.*7Encoder8set_view*)
*(.text.*7Encoder10store_mesh*)
*(.text.*10PlayerView7project*)
*(.text.*6n64kit6canvas*)
. = ALIGN(16K);
*(.text.*10flakehouse5scene6prizes*)
*(.text.*10flakehouse5scene4guns*)
*(.text.*10flakehouse5scene7effects*)
. = ALIGN(16K);
*(.text.*10flakehouse5scene4hero*)
*(.text.*7Encoder10store_rows*)
*(.text.*memcpy*)
*(.text.*10flakehouse5scene6ground*)
*(.text.*10flakehouse5scene5signs*)
*(.text.*10flakehouse4game4guns*)
*(.text.*10flakehouse4game8troopers*)
*(.text.*10flakehouse4game9collision*)
*(.text.*10flakehouse4game6bodies*)
*(.text.*10flakehouse4game5tiles*)
*(.text.*10flakehouse4game5angle*)
*(.text.*10flakehouse4game6events*)
*(.text.*10flakehouse4game5shots*)
*(.text.*10flakehouse4game6combat*)
*(.text.*8int_sqrt*)
*(.text.*10flakehouse4game6blasts*)
*(.text.*10flakehouse4game3aim*)
*(.text.*8DrawList18textured_rectangle*)
*(.text.*10flakehouse5scene5walls*)
. = ALIGN(16K);
*(.text.*10flakehouse5scene5crowd*)
*(.text.*10flakehouse5scene9materials*)
*(.text.*8DrawList9fill_with*)
*(.text.*10PlayerView3new*)
*(.text.*10PlayerView7opacity*)
*(.text.*8DrawList6change*)
*(.text.*10PlayerView5enter*)
*(.text.*10flakehouse5scene5frame*)
*(.text.*7Encoder4draw*)
. = ALIGN(16K);
*(.text.*10flakehouse3hud*)
*(.text.*10flakehouse5scene5looks*)
*(.text.*10flakehouse4game5sleep*)
*(.text.*7Encoder19set_light_direction*)
*(.text.*10flakehouse5scene6decals*)
*(.text.*10flakehouse5scene7visible*)
*(.text.*5World4tick*)
*(.text.*10flakehouse5scene4pose*)
