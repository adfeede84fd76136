/* What a tick calls for each shot and each trooper. Side by side it fits the instruction cache, as it does in the game's
   order. Left to chance, its parts evict each other, by more or less after every edit. */

*(.text.*5Shots3fly .text.*5shots14stop_or_bounce .text.*5shots6report .text.*5shots6hit_of .text.*4Shot6centre)
*(.text.*10Combatants*7Targets3hit .text.*8Troopers*7Targets3hit .text.*6Events6report .text.memcpy .text.*3mem6memcpy)
*(.text.*5Angle2of .text.*5Angle6offset .text.*5Walls10push_clear .text.*5Walls8is_clear .text.*6Tiling5block)
*(.text.*9TileIndex*6relink* .text.*9TileIndex*6remove*)
*(.text.*8Troopers3act .text.*8Troopers14against_player .text.*7Trooper5steer .text.*7Trooper7recover)
*(.text.*7Trooper8set_step .text.*7Trooper3pop)
