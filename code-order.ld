/* The order of the game's hot functions, with cold ones to fill the gaps. Any order is correct; this one is fast.
   `make code-order` writes this file, and docs/profiling.md says how. */

. = ALIGN(32);
*(.text.*_RNvXs8_NtNtNtC*_4core3fmt3num3impmNtB*_7Display3fmt)
*(.text.*_RNvMs_NtC*_3n645videoNtB*_11ColorBuffer6number)
*(.text.*_RINvMNtNtC*_6n64kit4save4copyNtB*_8SaveCopy3getKj4_EC*_10flakehouse)
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtB*_6filter6FilterINtNtB*_9enumerate9EnumerateINtNtB*_4take4TakeINtNtNtB*_5slice4iter4IterNtNtNtC*_10flakehouse4game5tiles9TileEntryEEENCNvMs_B*_INtB*_9TileIndexKj24_E3all0ENCB*_s_0ENtNtNtB*_6traits8iterator8Iterator8try_folduNCINvB*_12map_try_foldTjNtNtB*_5units5PointERNtNtB*_6bodies4BodyuINtNtNtB*_3ops12control_flow11ControlFlowB*_ENCNvMs0_B*_NtB*_6Bodies14large_standing0NCINvNvB*_4find5checkB*_QNCB*_s_0E0E0B*_EB*_)
*(.text.*_RINvNtNtC*_10flakehouse5scene5chart3addNCNvMs_NtB*_6piecesNtB*_6Pieces4find0EB*_)
*(.text.*_RNvNtC*_4core9panicking5panic)
*(.text.*_RNvMs_NtNtC*_10flakehouse5scene7effectsNtB*_5Brush5plume)
*(.text.*_RNvNtC*_4core3str16slice_error_fail)
*(.text.*_RNvMNtNtC*_10flakehouse4game5angleNtB*_5Angle6offset)
*(.text.*_RNvNtC*_4core4cell22panic_already_borrowed)
*(.text.*_RNvMNtNtNtC*_10flakehouse5scene5looks5linesNtB*_6Dotter6follow)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns4boss4BOSS0INtNtNtC*_4core3ops8function6FnOnceTQNtNtB*_3gun3GunRSNtNtB*_6player6PlayerQNtNtB*_5shots5ShotsQNtNtB*_5field5FieldEE9call_onceB*_)
*(.text.*_RNvNtNtC*_10flakehouse5scene5crowd9by_detail)
*(.text.*_RNvYNCNvMNtNtNtC*_10flakehouse5scene5looks4lookNtB*_7ToyLook4onlys_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtB*_7painter7PainterRNtNtB*_4view10PlayerViewRNtNtB*_6pieces5PieceEE9call_onceB*_)
*(.text.*_RNvMNtNtC*_10flakehouse5scene7painterNtB*_7Painter15change_material)
*(.text.*_RNvMs6_NtNtC*_3rdp8geometry6matrixNtB*_6Matrix3yaw)
*(.text.__MI_handler)
*(.text.*_RNvYNtNtNtC*_10flakehouse7screens9game_over8GameOverNtNtB*_6screen6Screen10runs_roundB*_)
*(.text.*_RNvMNtNtC*_10flakehouse4game5shotsNtB*_5Shots3fly)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns3gun6TURRET0INtNtNtC*_4core3ops8function6FnOnceTNtNtB*_5angle5AngleEE9call_onceB*_)
*(.text.*_RNvMs6_NtC*_4core3numm14saturating_add)
*(.text.*_RINvNtC*_4core9panicking13assert_failedjjEB*_)
*(.text.*_RNvNtNtC*_10flakehouse5scene5patch5lines)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns4lamp4LAMPs0_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtB*_3gun3GunRNtNtB*_4blow3HithQNtNtB*_6events6EventsEE9call_onceB*_)
*(.text.*_RNvMNtNtC*_3rdp8geometry7encoderNtB*_7Encoder10store_mesh)
*(.text.*_RNvNtC*_4core6option13unwrap_failed)
*(.text.*_RINvMNtNtC*_6n64kit5sound6playerNtB*_11SoundPlayer10next_blockNtNtNtC*_3n645audio6blocks10AudioBlockEC*_10flakehouse)
*(.text.*_RNvXNtNtC*_10flakehouse7screens5titleNtB*_5TitleNtNtB*_6screen6Screen8backdrop)
*(.text.*_RNvNtNtC*_10flakehouse4game5trace4legs)
*(.text.*_RNvXs_NtNtC*_10flakehouse7screens5pauseNtB*_5PauseNtNtB*_6screen6Screen10runs_round)
*(.text.*_RNvMNtNtC*_10flakehouse4game5sleepNtB*_5Awake5renew)
*(.text.*_RNCNvNtNtC*_10flakehouse7screens3map4draw0B*_)
*(.text.*_RNvMNtNtNtC*_10flakehouse3bot5rival4eyesNtB*_4Eyes4look)
*(.text.*_RNvMs_NtC*_4maze3rayNtB*_6Slants3set)
*(.text.*_RNCNvNtNtNtC*_10flakehouse5scene5looks5wafer4flats1_0B*_)
*(.text.*_RNvNtNtC*_4core9panicking11panic_const23panic_const_div_by_zero)
*(.text.*_RNvNtC*_17compiler_builtins3mem6memcpy)
*(.text.*_RNvYNtNtNtC*_10flakehouse7screens11how_to_play9HowToPlayNtNtB*_6screen6Screen10runs_roundB*_)
*(.text.*_RNvMNtNtC*_10flakehouse5scene7painterNtB*_7Painter7figures)
*(.text.*_RNvNtNtC*_4core9panicking11panic_const23panic_const_rem_by_zero)
*(.text.fmaxf)
*(.text.*_RNvYNtNtNtC*_10flakehouse7screens9main_menu8MainMenuNtNtB*_6screen6Screen10runs_roundB*_)
*(.text.memset)
*(.text.*_RNvXs1g_NtC*_4core3fmtRmNtB*_5Debug3fmtC*_10flakehouse)
*(.text.*_RNvYmNtNtC*_4core3cmp3Ord3maxC*_10flakehouse)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game5modes8together4COOP0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_6player6PlayerEE9call_onceB*_)
*(.text.*_RNvMNtC*_10flakehouse3appNtB*_3App4tick)
*(.text.*_RNvXs1_NtNtNtC*_4core3ops8function5implsQNCNvNtNtNtC*_10flakehouse4game8chargers9stag_king10mirrors_of0INtB*_5FnMutTRTNtNtC*_4maze4grid8PositionNtB*_4SideEEE8call_mutB*_)
*(.text.*_RNvMs_NtNtNtC*_10flakehouse4game6player9animationNtB*_9Animation7advance)
*(.text.*_RNvXs1_NtNtNtC*_4core3ops8function5implsQNCINvNvNtNtNtNtB*_4iter6traits8iterator8Iterator8for_each4callNtNtC*_4maze4grid8PositionNCNvNtNtB*_8generate5carve13dig_corridorss_0E0INtB*_5FnMutTuB*_EE8call_mutB*_)
*(.text.*_RNvMNtNtC*_10flakehouse4game8troopersNtB*_7Trooper3pop)
*(.text.*_RNvYNtNtNtC*_10flakehouse7screens5title4DemoNtNtB*_6screen6Screen10runs_roundB*_)
*(.text.*_RNvNtC*_3n649exception8dispatch)
*(.text.*_RNvNtNtC*_4core7unicode9printable5check)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game5modes7classic7CLASSICs_0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_6player6PlayerEE9call_onceB*_)
*(.text.*_RNvNtNtC*_4core9panicking11panic_const24panic_const_div_overflow)
*(.text.*_RNvNtNtC*_10flakehouse5scene7mirrors5paint)
*(.text.*_RNvMNtC*_3n649save_chipNtB*_8SaveChip6detect)
*(.text.*_RNvMs_NtC*_3rdp9draw_listNtB*_8DrawList5stamp)
*(.text.*_RNvXNtC*_10flakehouse7consoleNtB*_8HardwareNtNtC*_7archive4read6ReadAt7read_at)
*(.text.*_RNvNtNtC*_3n645audio6blocks12start_mixing)
*(.text.*_RNvXs_NtNtNtC*_10flakehouse4game4toys7glassesNtB*_7GlassesNtNtB*_3toy3Toy5reset)
*(.text.*_RNvNtNtC*_10flakehouse5scene5walls9draw_plan)
*(.text.*_RNvXNtNtC*_10flakehouse7screens8pack_endNtB*_7PackEndNtNtB*_6screen6Screen8backdrop)
*(.text.*_RNvMs0_NtC*_6n64kit6canvasNtB*_6Canvas4line)
*(.text.*_RNvNtC*_10flakehouse3hud11draw_status)
*(.text.*_RNCNvNtNtNtC*_10flakehouse5scene5looks5wafer4flats5_0B*_)
*(.text.*_RNvYNCNvNtC*_4maze6extras6EXTRASs9_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtB*_8settings8SettingshEE9call_onceB*_)
*(.text.*_RNvMNtNtC*_10flakehouse3hud4hintNtB*_4Hint2of)
*(.text.*_RNvYNtNtNtC*_4core3fmt8builders10PadAdapterNtB*_5Write9write_fmtB*_)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse5scene5looks5wafer4flats0_0INtNtNtC*_4core3ops8function6FnOnceTNtNtB*_7visible5PavedEE9call_onceB*_)
*(.text.*_RNcNtNtNtNtC*_10flakehouse7screens6action6Action6Choose0)
*(.text.*_RNCNvNtNtC*_10flakehouse5scene6ground4draws_0B*_)
*(.text.*_RNvNtC*_4core9panicking9panic_fmt)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns3gun6TURRETs1_0INtNtNtC*_4core3ops8function6FnOnceTRNtB*_3GunNtNtB*_5units5PointEE9call_onceB*_)
*(.text.*_RNCNvNtNtNtC*_10flakehouse3bot5rival6errand15mark_bad_grounds_0B*_)
*(.text.*_RNvMs_NtNtC*_10flakehouse7screens5inputNtB*_8PadInput15player_pressing)
*(.text.*_RNvYNtNtNtC*_10flakehouse4game4guns4GunsNtNtB*_4hits7Targets5throwB*_)
*(.text.*_RNvMNtNtNtC*_10flakehouse4game4toys13golden_flakesNtB*_12GoldenFlakes5is_at)
*(.text.*_RNvMNtNtC*_10flakehouse4game3aimNtB*_4Cone8poorness)
*(.text.*_RNvNtNtC*_10flakehouse7screens4play5pause)
*(.text.*_RNvNtC*_4core6option13expect_failed)
*(.text.*_RNvMs_NtC*_3rdp9draw_listNtB*_8DrawList9load_part)
*(.text.*_RNvNtNtC*_4core9panicking11panic_const24panic_const_rem_overflow)
*(.text.*_RNvMNtNtC*_10flakehouse3bot9navigatorNtB*_9Navigator4plan)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game5modes7classic7CLASSIC0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_6player6PlayerRSB*_RNtNtB*_5field5FieldEE9call_onceB*_)
*(.text.*_RNvNtNtC*_10flakehouse5scene6pieces5paint)
*(.text.*_RINvNtC*_4core3ptr13drop_in_placeNtNtNtC*_10flakehouse4game8troopers8TroopersEB*_)
*(.text.*_RNvXs_NtNtNtC*_10flakehouse4game4toys6wafersNtB*_6WafersNtNtB*_3toy3Toy6struck)
*(.text.*_RNvMs_NtC*_3crc5crc32INtB*_6DigestmE6updateC*_7archive)
*(.text.*_RNvNtNtC*_10flakehouse5scene9materials4wash)
*(.text.*_RNvMs1_NtNtC*_10flakehouse5scene4heroNtB*_5Actor10draw_parts)
*(.text.*_RNvMs0_NtNtC*_10flakehouse4game6bodiesNtB*_6Bodies11standing_in)
*(.text.*_RNvYNtNtNtC*_10flakehouse4game8troopers8TroopersNtNtB*_4hits7Targets5throwB*_)
*(.text.*_RNvNtNtNtC*_10flakehouse4game4toys9conveyors7belt_at)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns15armoured_turret15ARMOURED_TURRET0INtNtNtC*_4core3ops8function6FnOnceTQNtNtB*_3gun3GunRNtNtB*_4blow3HithQNtNtB*_6events6EventsEE9call_onceB*_)
*(.text.*_RNvNtNtC*_10flakehouse5scene5props5paint)
*(.text.*_RNvNvNvNtNtC*_4core5slice5index16slice_index_fails0_8do_panic7runtime)
*(.text.*_RNCNvNtNtNtC*_10flakehouse5scene5looks8conveyor4flat0B*_)
*(.text.*_RNvXNtNtC*_10flakehouse7screens9game_overNtB*_8GameOverNtNtB*_6screen6Screen8backdrop)
*(.text.*_RNvNtNtC*_10flakehouse3bot4bank10lane_meets)
*(.text.*_RNvYNCNvNtC*_4maze6extras6EXTRASs_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtB*_8settings8SettingshEE9call_onceB*_)
*(.text.*_RNvNtNtC*_3rdp8geometry6number4sine)
*(.text.*_RNvNtC*_3n645fault15hardware_failed)
*(.text.*_RNvMNtNtC*_10flakehouse4game5worldNtB*_5World9standings)
*(.text.*_RNvNtC*_4core9panicking19assert_failed_inner)
*(.text.*_RNvYNvNtNtC*_10flakehouse5scene5frame6alwaysINtNtNtC*_4core3ops8function2FnTNtB*_6CulledEE4callB*_)
*(.text.*_RNvMNtNtC*_10flakehouse7session5roundNtB*_5Round9player_of)
*(.text.*_RNvMNtNtC*_3rdp8geometry7encoderNtB*_7Encoder9open_pass)
*(.text.*_RNvXs0_NtC*_8bitflags4iterINtB*_4IterNtNtNtC*_10flakehouse6stages6medals6MedalsENtNtNtNtC*_4core4iter6traits8iterator8Iterator4nextB*_)
*(.text.*_RNvMNtNtC*_10flakehouse4game5holesNtB*_5Grids7swallow)
*(.text.*_RNvYNCNvNtC*_4maze6extras6EXTRASs0_0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_8settings8SettingsEE9call_onceB*_)
*(.text.*_RNvNtC*_10flakehouse3hud6digits)
*(.text.*_RNvNtNtC*_10flakehouse5scene4guns5flash)
*(.text.*_RNvMNtC*_10flakehouse3appNtB*_3App13forget_frames)
*(.text.*_RNvNtNtC*_10flakehouse5scene4guns5posed)
*(.text.*_RNvXs_NtC*_10flakehouse9interfaceNtB*_7RunTimeNtNtC*_4core3fmt7Display3fmt)
*(.text.*_RNvNtNtNtC*_10flakehouse3bot5rival6tricks12with_mirrors)
*(.text.*_RNvXNtNtC*_10flakehouse7screens7resultsNtB*_7ResultsNtNtB*_6screen6Screen8backdrop)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks15standing_mirror5paint)
*(.text.*_RNvYNtNtNtC*_10flakehouse7screens5clear5ClearNtNtB*_6screen6Screen10runs_roundB*_)
*(.text.*_RNvMNtC*_10flakehouse7screensNtB*_10OpenScreen3get)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks10reflection4find)
*(.text.*_RNvYNCNvNtC*_4maze6extras6EXTRASsb_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtB*_8settings8SettingshEE9call_onceB*_)
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtNtB*_3ops5range5RangehENcNtNtNtC*_10flakehouse5scene6thrift6Thrift0ENtNtNtB*_6traits8iterator8Iterator8try_folduNCINvNvB*_4find5checkB*_NCNvMNtB*_8governorNtB*_7RdpTime13thrift_to_fit0E0INtNtB*_12control_flow11ControlFlowB*_EEB*_)
*(.text.*_RNvYNtNtNtC*_10flakehouse7screens6custom10CustomModeNtNtB*_6screen6Screen8backdropB*_)
*(.text.*_RNvMNtNtNtC*_10flakehouse4game5modes9standingsNtB*_9Standings7verdict)
*(.text.*_RNvYNCNvNtC*_4maze6extras6EXTRASs1_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtB*_8settings8SettingshEE9call_onceB*_)
*(.text.*_RNvMNtNtNtC*_10flakehouse4game5modes4bowlNtB*_5Bowls7nearest)
*(.text.*_RNvNtC*_3n643log10write_line)
*(.text.*_RNvNtNtC*_10flakehouse4game5spoon6strike)
*(.text.*_RINvNtC*_4core3ptr13drop_in_placeINtNtC*_8heapless6string11StringInnerjINtNtNtB*_3vec7storage15VecStorageInnerAINtNtNtB*_3mem12maybe_uninit11MaybeUninithEj110_EEECsjyPks7LbOxF_3n64)
*(.text.*_RNvMNtNtC*_10flakehouse3bot5rivalNtB*_5Rival5think)
*(.text.*_RNvYNCNvNtC*_4maze6extras6EXTRASs2_0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_8settings8SettingsEE9call_onceB*_)
*(.text.*_RNvMNtNtC*_10flakehouse4game4goalNtB*_4Goal7nearest)
*(.text.*_RNSNvYNCNvMNtC*_3n648graphicsNtB*_8Graphics5begin0INtNtNtC*_4core3ops8function6FnOnceuE9call_once6vtableB*_)
*(.text.*_RNvMs_NtNtC*_10flakehouse4game5modesNtNtB*_7contest7Contest3act)
*(.text.*_RNvYNCNvNtC*_4maze6extras6EXTRASsc_0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_8settings8SettingsEE9call_onceB*_)
*(.text.*_RNvXs_NtNtNtC*_10flakehouse4game4toys11checkpointsNtB*_11CheckpointsNtNtB*_3toy3Toy3act)
*(.text.*_RNCNvMNtC*_3n648graphicsNtB*_8Graphics5begin0B*_)
*(.text.*_RNCNvNtNtC*_10flakehouse5scene5signs4draws0_0B*_)
*(.text.*_RNvNtNtC*_10flakehouse5scene4hero4turn)
*(.text.*_RNvXs0_C*_8heaplessNtB*_13CapacityErrorNtNtC*_4core3fmt5Debug3fmt)
*(.text.*_RNvNtNtC*_10flakehouse4game3aim10at_walkers)
*(.text.*_RNvXs1_NtNtC*_4core5panic10panic_infoNtB*_12PanicMessageNtNtB*_3fmt7Display3fmt)
*(.text.*_RNvMNtNtC*_10flakehouse4game5worldNtB*_5World9objective)
*(.text.*_RNvMNtC*_4maze6chargeNtNtB*_5model4Maze9charge_on)
. += 8;
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse5scene5looks5wafer4flats3_0INtNtNtC*_4core3ops8function6FnOnceTNtNtB*_7visible5PavedEE9call_onceB*_)
*(.text.*_RNvXs_NtNtC*_10flakehouse7screens7endlessNtB*_7EndlessNtNtB*_6screen6Screen8backdrop)
*(.text.*_RNvNtNtNtC*_10flakehouse4game6player7control10wanted_run)
*(.text.*_RNvMsa_NtC*_4core3fmtNtB*_9Formatter25debug_tuple_field1_finish)
*(.text.*_RNvNtNtNtC*_10flakehouse4game4guns14great_fortress7advance)
*(.text.*_RNvNvNvXs1d_NtNtC*_4core3cmp5implslNtB*_3Ord5clamp8do_panic7runtime)
*(.text.*_RNvNtNtC*_10flakehouse5scene5patch13store_lattice)
*(.text.*_RNvXNtNtC*_10flakehouse7screens9rule_cardNtB*_8RuleCardNtNtB*_6screen6Screen8backdrop)
*(.text.*_RNvNtNtC*_10flakehouse5scene7effects5flame)
*(.text.*_RNvXs_NtNtC*_10flakehouse7screens8cup_menuNtB*_7CupMenuNtNtB*_6screen6Screen8backdrop)
*(.text.*_RNvMs0_NtNtC*_3rdp8geometry5stateNtB*_8ViewRows14set_frame_lane)
*(.text.*_RNcNtNtNtNtC*_10flakehouse7screens6action6Action5Begin0)
*(.text.*_RINvMNtC*_4core3stre12trim_matchesNvMNtNtB*_4char7methodsc13is_whitespaceEC*_6joybus)
*(.text.*_RNvXNtNtC*_10flakehouse7screens7openingNtB*_7OpeningNtNtB*_6screen6Screen8backdrop)
*(.text.*_RNvMNtNtC*_10flakehouse7console5probeNtB*_5Probe12draw_instead)
*(.text.*_RNSNvYNCNvNtNtNtC*_10flakehouse5scene5looks8conveyor4flat0INtNtNtC*_4core3ops8function6FnOnceTjEE9call_once6vtableB*_)
*(.text.*_RNvNtNtC*_10flakehouse5scene4guns5parts)
*(.text.*_RNvYNCNvNtC*_4maze6extras6EXTRASsa_0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_8settings8SettingsEE9call_onceB*_)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns3gun6TURRETs0_0INtNtNtC*_4core3ops8function6FnOnceTRNtB*_3GunEE9call_onceB*_)
*(.text.*_RINvNtC*_4core9panicking13panic_displayReEB*_)
*(.text.*_RNvMNtNtC*_10flakehouse4game5holesNtB*_5Grids3set)
*(.text.*_RNvMs1_NtNtC*_10flakehouse5scene4heroNtB*_5Actor3new)
*(.text.*_RNvNtNtNtC*_10flakehouse3bot5rival6attack11on_the_rest)
*(.text.*_RNvXsb_NtC*_8heapless6stringINtB*_11StringInnerjINtNtNtB*_3vec7storage15VecStorageInnerAINtNtNtC*_4core3mem12maybe_uninit11MaybeUninithEj40_EENtNtB*_3fmt7Display3fmtC*_10flakehouse)
*(.text.*_RNvXs_NtNtNtC*_10flakehouse4game4toys9conveyorsNtB*_9ConveyorsNtNtB*_3toy3Toy3act)
*(.text.*_RNvYINtNtC*_8heapless6string11StringInnerjINtNtNtB*_3vec7storage15VecStorageInnerAINtNtNtC*_4core3mem12maybe_uninit11MaybeUninithEj110_EENtNtB1A_3fmt5Write9write_fmtC*_3n64)
*(.text.*_RNvMNtC*_10flakehouse6scriptNtB*_6Script9next_line)
*(.text.*_RNvMNtNtC*_10flakehouse4game4ruleNtB*_4Rule4fits)
*(.text.*_RNvMNtNtC*_10flakehouse4game6playerNtB*_6Player5slide)
*(.text.*_RNvMNtNtC*_10flakehouse6script9gatheringNtB*_9Gathering2at)
*(.text.*_RNvMNtNtC*_10flakehouse6script7commandNtB*_5Words4word)
*(.text.*_RNvYNtNtNtC*_10flakehouse7screens5tally5TallyNtNtB*_6screen6Screen10runs_roundB*_)
*(.text.*_RINvMNtNtC*_10flakehouse5scene11wall_searchNtB*_7Corners10find_wallsKb1_EB*_)
. += 8;
*(.text.*_RNvNtNtC*_10flakehouse5scene6ground11draw_around)
. += 8;
*(.text.display_lock)
*(.text.*_RNvYNCNvNtNtC*_10flakehouse6script6drills6DRILLSs9_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtC*_3rdp9draw_list8DrawListEE9call_onceB*_)
*(.text.*_RNvNtNtC*_10flakehouse5scene5props4find)
*(.text.*_RNvXs0_NtNtC*_10flakehouse7screens6customNtB*_10CustomListNtNtB*_6screen6Screen8backdrop)
*(.text.*_RNvNtNtC*_10flakehouse4game5shots14stop_or_bounce)
*(.text.*_RNvMs_NtC*_3n646storedNtB*_6Stored4read)
*(.text.*_RNvMNtNtNtC*_10flakehouse3bot5rival4moodNtB*_4Mood4next)
. += 8;
*(.text.*_RINvMNtC*_3n647retraceNtB*_7Retrace8registerNCNvC*_10flakehouse4mains1_0EB*_)
*(.text.*_RNvYNCNvNtC*_4maze6extras6EXTRASs3_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtB*_8settings8SettingshEE9call_onceB*_)
*(.text.*_RNvNtNtNtC*_10flakehouse3bot5rival4feet9next_step)
. += 8;
*(.text.*_RNvMNtNtC*_3rdp8geometry7encoderNtB*_7Encoder4draw)
*(.text.*_RNvNvNvXs11_NtNtC*_4core3cmp5implsmNtB*_3Ord5clamp8do_panic7runtime)
*(.text.*_RNvNtNtC*_10flakehouse5scene4hero5paint)
*(.text.*_RNvYNtNtNtC*_10flakehouse7screens11how_to_play9HowToPlayNtNtB*_6screen6Screen8backdropB*_)
*(.text.*_RNvXs_NtNtC*_4core3ops9try_traitINtB*_7WrappedmjNCNvMNtNtC*_10flakehouse4game5sleepNtB*_5Awake8troopers0EINtNtB*_8function5FnMutTjEE8call_mutB*_)
*(.text.*_RNvNtNtNtC*_10flakehouse4game4guns11waffle_iron4harm)
*(.text.*_RNvMs_NtNtC*_10flakehouse4game6cameraNtB*_6Camera3eye)
*(.text.*_RNvYNCNvNtNtC*_10flakehouse6script6drills6DRILLSs4_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtC*_3rdp9draw_list8DrawListEE9call_onceB*_)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks4door4tint)
*(.text.*_RNvXNtNtC*_10flakehouse7screens9game_overNtB*_8GameOverNtNtB*_6screen6Screen4draw)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks6spring5paint)
*(.text.*_RNvMNtNtC*_10flakehouse4game5holesNtB*_5Grids3add)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks7charger4find)
*(.text.*_RNvNtNtC*_10flakehouse4game5zones13share_of_grid)
*(.text.*_RNvNtNtC*_10flakehouse5scene6polish6charge)
. += 8;
*(.text.*_RNvNtNtC*_10flakehouse5scene7mirrors6charge)
*(.text.*_RNvYNCNvNtC*_4maze6extras6EXTRASs5_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtB*_8settings8SettingshEE9call_onceB*_)
*(.text.*_RNvNtNtC*_10flakehouse5scene6ground6charge)
*(.text.*_RNvXNtNtC*_10flakehouse7screens7optionsNtB*_11OptionsMenuNtNtB*_6screen6Screen4draw)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns8fortress8FORTRESSs0_0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_3gun3GunEE9call_onceB*_)
*(.text.*_RNvXs0_NtNtC*_10flakehouse7screens9main_menuNtB*_8MainMenuNtNtB*_6screen6Screen8backdrop)
*(.text.*_RNvNtNtC*_10flakehouse5scene5walls11paint_posts)
*(.text.*_RNvXs_NtNtC*_10flakehouse7screens5titleNtB*_4DemoNtNtB*_6screen6Screen8backdrop)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks4beam5paint)
*(.text.*_RNvYNCNvNtC*_4maze6extras6EXTRAS0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_8settings8SettingsEE9call_onceB*_)
*(.text.*_RNvMs_NtC*_3rdp9draw_listNtB*_8DrawList6change)
*(.text.*_RNvYNCNvNtC*_4maze6extras6EXTRASs4_0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_8settings8SettingsEE9call_onceB*_)
*(.text.*_RNvMNtNtC*_10flakehouse4game5shotsNtB*_5Shots7in_rect)
*(.text.*_RNvMNtC*_3n645alarmNtB*_5Alarm3set)
*(.text.*_RNvNtC*_3n643log6detect)
*(.text.*_RNvNtNtC*_10flakehouse5scene4guns10draw_model)
*(.text.*_RNvYNCNvNtC*_4maze6extras6EXTRASse_0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_8settings8SettingsEE9call_onceB*_)
*(.text.*_RNvMNtNtC*_10flakehouse5scene4viewNtB*_10PlayerView7opacity)
*(.text.*_RNvYNCNvNtC*_4maze6extras6EXTRASs6_0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_8settings8SettingsEE9call_onceB*_)
*(.text.memcpy)
*(.text.*_RNvYNCNvNtC*_4maze6extras6EXTRASsf_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtB*_8settings8SettingshEE9call_onceB*_)
*(.text.*_RNvMs_NtC*_3rdp9draw_listNtB*_8DrawList12set_material)
*(.text.*_RNvNtNtC*_4core5slice5index16slice_index_fail)
*(.text.*_RNvMNtNtC*_10flakehouse5scene6budgetNtB*_6Budget6choose)
*(.text.*_RNvYNCNvNtNtC*_10flakehouse6script6drills6DRILLSs8_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtC*_3rdp9draw_list8DrawListEE9call_onceB*_)
*(.text.*_RNvMs_NtNtC*_10flakehouse5scene7effectsNtB*_5Brush5paint)
*(.text.*_RINvMs0_NtC*_6n64kit6canvasNtB*_6Canvas11text_withinNtNtNtC*_10flakehouse9interface6canvas3PenEB*_)
*(.text.*_RNvXs0_NtNtC*_4core3fmt8buildersNtB*_10PadAdapterNtB*_5Write10write_char)
*(.text.*_RNvYNvNtNtC*_10flakehouse5scene6prizes9has_goalsINtNtNtC*_4core3ops8function2FnTNtNtB*_5frame6CulledEE4callB*_)
*(.text.*_RNvYNCNvNtC*_4maze6extras6EXTRASs7_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtB*_8settings8SettingshEE9call_onceB*_)
*(.text.*_RNvMNtNtC*_3rdp8geometry7encoderNtB*_7Encoder13draw_instance)
. += 8;
*(.text.*_RNvMNtNtC*_10flakehouse5scene5frameNtB*_10FrameViews4pass)
. += 8;
*(.text.*_RNvMNtNtC*_10flakehouse5scene4viewNtB*_10PlayerView8scale_at)
*(.text.*_RNvYNCNvNtC*_4maze6extras6EXTRASs8_0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_8settings8SettingsEE9call_onceB*_)
. += 8;
*(.text.*_RNvNtNtC*_10flakehouse5scene5party10side_color)
. += 8;
*(.text.*_RNvNtNtNtC*_10flakehouse4game5modes8ricochet5judge)
*(.text.*_RINvMNtC*_3n648graphicsNtB*_8Graphics16set_asset_memoryKj9c910_ECs5dO47KPRrNH_10flakehouse)
*(.text.*_RNvMs_NtC*_3rdp9draw_listNtB*_8DrawList11set_scissor)
*(.text.*_RNvXNtNtC*_10flakehouse7screens9rule_cardNtB*_8RuleCardNtNtB*_6screen6Screen4tick)
*(.text.*_RNvMs_NtC*_3rdp9draw_listNtB*_8DrawList18textured_rectangle)
. += 24;
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtB*_6filter6FilterINtNtNtC*_10flakehouse4game5tiles6SearchKj24_ENCNvMs_B*_INtB*_9TileIndexKB*_E10offsets_in0ENCNvB*_7in_rect0ENtNtNtB*_6traits8iterator8Iterator8try_folduNCINvB*_12map_try_foldjRNtNtB*_6bodies4BodyuINtNtNtB*_3ops12control_flow11ControlFlowB*_ENCNvMs0_B*_NtB*_6Bodies17large_standing_in0NCINvNvB*_4find5checkB*_QNCB*_s_0E0E0B*_EB*_)
*(.text.*_RINvMs_NtC*_3n646memoryINtB*_10StaticCellNtNtNtC*_10flakehouse7session6ghosts6GhostsE4initNvMB*_B*_5emptyEC*_10flakehouse)
*(.text.*_RNCNvNtNtNtC*_10flakehouse3bot5rival4feet17across_the_corner0B*_)
*(.text.*_RNvMs_NtNtNtC*_10flakehouse4game8chargers3runNtB*_3Run5place)
*(.text.*_RNvYNtNtNtC*_10flakehouse7screens7credits6EndingNtNtB*_6screen6Screen10runs_roundB*_)
*(.text.*_RNvNtNtC*_10flakehouse4game5shots6hit_of)
. += 24;
*(.text.*_RNvMNtNtC*_10flakehouse4game5traceNtB*_6Tracer3fly)
*(.text.*_RNvMNtC*_4maze8cell_setNtB*_7CellSet5first)
*(.text.*_RNvMs0_NtNtC*_10flakehouse5scene7visibleNtB*_7Visible12gather_walls)
*(.text.*_RNvMs0_NtNtC*_10flakehouse4save7recordsNtB*_7Records4bits)
*(.text.*_RNvNtNtC*_10flakehouse5scene5walls5paint)
*(.text.*_RNvMNtNtC*_10flakehouse5scene6sightsNtB*_6Sights5trace)
. += 8;
*(.text.*_RNvMs1_NtNtC*_10flakehouse5scene5queueNtB*_5Queue10add_figure)
. += 8;
*(.text.*_RNvNtNtC*_10flakehouse5scene5signs11paint_shots)
*(.text.*_RNvMsa_NtC*_4core3fmtNtB*_9Formatter7padding)
*(.text.*_RNvMs0_NtNtC*_10flakehouse3hud4hintNtB*_9HintPlace6settle)
*(.text.*_RNvXs1i_NtC*_4core3fmtReNtB*_7Display3fmtB*_)
*(.text.*_RNvMNtNtC*_10flakehouse4game4goalNtB*_4Goal5is_at)
. += 32;
*(.text.*_RNvNtNtC*_10flakehouse4game9collision12round_pillar)
*(.text.*_RNvMsa_NtC*_4core3fmtNtB*_9Formatter26debug_struct_field2_finish)
*(.text.*_RNvMs0_NtNtC*_10flakehouse5scene7visibleNtB*_7Visible12gather_shots)
. += 16;
*(.text.*_RNvXs_NtNtC*_10flakehouse7screens4playNtB*_7PlayingNtNtB*_6screen6Screen10runs_round)
*(.text.*_RNvYNCNvNtC*_4maze6extras6EXTRASsd_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtB*_8settings8SettingshEE9call_onceB*_)
*(.text.*_RNvNtNtC*_10flakehouse5scene11silhouettes8cover_of)
. += 8;
*(.text.*_RNvMNtNtNtC*_10flakehouse3bot5rival6errandNtB*_7Errands7take_up)
. += 24;
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtB*_6filter6FilterINtNtNtB*_3ops5range5RangejENCNvMNtNtNtC*_10flakehouse4game5modes9standingsNtB*_9Standings7winners0ENCB*_s_0ENtNtNtB*_6traits8iterator8Iterator4foldhNCINvXsq_NtB*_5accumhNtB*_3Sum3sumB*_E0EB*_)
*(.text.*_RNvNvNvNtNtC*_4core5slice5index16slice_index_fail8do_panic7runtime)
*(.text.*_RNvNtNtC*_10flakehouse3bot6reckon8distance)
*(.text.*_RNvNtNtNtC*_10flakehouse4game8chargers9stag_king5crash)
*(.text.*_RNvMNtC*_4core3stre9from_utf8)
*(.text.*_RNvXs_NtNtNtC*_10flakehouse4game4toys9landmarksNtB*_9LandmarksNtNtB*_3toy3Toy5reset)
. += 8;
*(.text.*_RNvXsd_NtC*_8heapless6stringINtB*_11StringInnerjINtNtNtB*_3vec7storage15VecStorageInnerAINtNtNtC*_4core3mem12maybe_uninit11MaybeUninithEj50_EENtNtB*_3fmt5Write9write_strC*_10flakehouse)
. += 8;
*(.text.*_RNvMsa_NtC*_4core3fmtNtB*_9Formatter12pad_integral)
*(.text.*_RNvXNtNtNtC*_4core3fmt3num3imphNtB*_7Display3fmt)
*(.text.*_RNvMs1_NtC*_10flakehouse6replayNtB*_8Playback8read_run)
*(.text.*_RNvXsb_NtC*_8heapless6stringINtB*_11StringInnerjINtNtNtB*_3vec7storage15VecStorageInnerAINtNtNtC*_4core3mem12maybe_uninit11MaybeUninithEj50_EENtNtB*_3fmt7Display3fmtC*_10flakehouse)
*(.text.*_RNvMNtNtNtC*_10flakehouse5scene7mirrors4paneNtB*_4Pane8image_of)
. += 24;
*(.text.*_RNvNtNtC*_10flakehouse5scene7mirrors8build_in)
. += 24;
*(.text.*_RNvMs_NtC*_3rdp9draw_listNtB*_8DrawList8describe)
. += 16;
*(.text.*_RNvMNtNtC*_3rdp8geometry7encoderNtB*_7Encoder10store_rows)
. += 24;
*(.text.*_RNvMs0_NtC*_3rdp5unitsNtB*_5Color3mix)
. += 8;
*(.text.*_RNvNtNtNtC*_10flakehouse4game5modes7classic5judge)
. += 24;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks5lines5paint)
. += 16;
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns14great_fortress14GREAT_FORTRESSs_0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_3gun3GunEE9call_onceB*_)
. += 8;
*(.text.*_RNvMNtNtC*_10flakehouse4game3aimNtB*_4Cone3new)
*(.text.*_RNCNvNtNtC*_10flakehouse5scene5walls12draw_surface0B*_)
*(.text.*_RINvXsb_NtC*_8heapless3vecINtB*_8VecInnerNtNtNtC*_10flakehouse7session5party4SeatjINtNtB*_7storage15VecStorageInnerAINtNtNtC*_4core3mem12maybe_uninit11MaybeUninitB*_Ej4_EEINtNtNtNtB*_4iter6traits7collect12FromIteratorB*_E9from_iterINtNtNtB*_8adapters3map3MapINtNtNtB*_3ops5range5RangejENCNvMs_B*_NtB*_5Party2of0EEB*_)
*(.text.*_RNvNtNtNtC*_10flakehouse3bot5rival5guard13against_shots)
*(.text.*_RNvXs8_NtC*_4core3fmtNtB*_9ArgumentsNtB*_7Display3fmt)
*(.text.*_RINvMNtC*_10flakehouse3appNtB*_3App12save_changesNtNtC*_3n649save_chip8SaveChipEC*_10flakehouse)
*(.text.*_RNvMs_NtNtC*_10flakehouse4save4dataNtB*_8SaveData7is_open)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks8landmark4find)
. += 24;
*(.text.*_RNvXs7_NtNtC*_3rdp8geometry6matrixNtB*_6MatrixNtNtNtC*_4core3ops5arith3Mul3mul)
. += 24;
*(.text.*_RNCNvNtNtNtC*_10flakehouse5scene5looks5wafer4flats_0B*_)
. += 16;
*(.text.*_RNvXNtNtNtC*_4core4iter7sources7from_fnINtB*_6FromFnNCNvMNtNtC*_6n64kit6canvas4fontNtB*_4Font5lines0ENtNtNtB*_6traits8iterator8Iterator4nextC*_10flakehouse)
*(.text.*_RNvNvNvXs1b_NtNtC*_4core3cmp5implssNtB*_3Ord5clamp8do_panic7runtime)
*(.text.*_RNCNvNtNtNtC*_10flakehouse4game8chargers3run4bars0B*_)
*(.text.*_RNvYNCNvNtNtC*_10flakehouse6script6drills6DRILLSs7_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtC*_3rdp9draw_list8DrawListEE9call_onceB*_)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks5hedge5paint)
*(.text.*_RNvYNCNvNtNtC*_10flakehouse6script6drills6DRILLSs_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtC*_3rdp9draw_list8DrawListEE9call_onceB*_)
*(.text.*_RNvXs_NtNtC*_10flakehouse4game6combatNtB*_10CombatantsNtNtB*_4hits7Targets3hit)
*(.text.*_RNvYNtNtNtC*_10flakehouse7screens4join4JoinNtNtB*_6screen6Screen10runs_roundB*_)
*(.text.*_RNvMNtNtNtC*_10flakehouse4game4toys6wafersNtB*_6Wafers5crack)
*(.text.*_RNvXsj_NtC*_4core3fmtcNtB*_5Debug3fmt)
*(.text.*_RNvNtNtC*_10flakehouse5scene5walls12draw_surface)
. += 32;
*(.text.*_RNvXs0_NtNtC*_10flakehouse4game6playerNtB*_7PlayersNtNtB*_4hits7Targets3hit)
*(.text.*_RNvMNtNtC*_6n64kit4save5saverINtB*_5SaverNtNtNtC*_10flakehouse4save4data8SaveDataE17first_stale_blockC*_10flakehouse)
*(.text.*_RNvMs1_NtNtC*_10flakehouse5scene4heroNtB*_5Actor5paint)
. += 8;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks5hedge4find)
. += 24;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks4bell5paint)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse5scene5looks10checkpoint4LOOK0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_5frame10FrameViewsQNtNtC*_3rdp9draw_list8DrawListEE9call_onceB*_)
. += 24;
*(.text.*_RNvNtNtC*_10flakehouse5scene6decals4draw)
. += 24;
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns10reflection4KIND0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_3gun3GunEE9call_onceB*_)
*(.text.*_RNvNtNtNtC*_10flakehouse4game4guns10reflection4harm)
*(.text.*_RNvMs0_NtNtC*_10flakehouse5scene7visibleNtB*_7Visible15gather_fighters)
*(.text.*_RNSNvYNCNvNtNtNtC*_10flakehouse5scene5looks5wafer4flats4_0INtNtNtC*_4core3ops8function6FnOnceTjEE9call_once6vtableB*_)
*(.text.*_RNvNvMsa_NtC*_4core3fmtNtB*_9Formatter12pad_integral12write_prefix)
. += 16;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks15standing_mirror4find)
. += 16;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks12golden_flake4find)
. += 8;
*(.text.*_RNvMs_NtNtNtC*_10flakehouse4game4guns3gunNtB*_3Gun5shoot)
*(.text.*_RNvMs_NtNtC*_10flakehouse7screens4joinNtB*_4Join9all_ready)
*(.text.*_RNvMNtNtC*_10flakehouse4game5angleNtB*_5Angle2of)
. += 8;
*(.text.*_RNvXs1_NtNtNtC*_4core3ops8function5implsQNCNvNtNtC*_10flakehouse4game5spoon6strikes_0INtB*_5FnMutTRTNtNtB*_6bodies3WhoNtNtB*_5units5PointEEE8call_mutB*_)
*(.text.*_RNSNvYNCNCNvC*_10flakehouse4mains1_0s0_0INtNtNtC*_4core3ops8function6FnOnceuE9call_once6vtableB*_)
*(.text.*_RNCNvMs_NtNtNtC*_10flakehouse4game4toys5beamsNtB*_5Beams5trace0B*_)
*(.text.*_RNCNCNvC*_10flakehouse4mains1_0s0_0B*_)
*(.text.*_RNvNtNtC*_10flakehouse5scene11wall_search4find)
*(.text.*_RNvNtNtC*_10flakehouse7screens5input7wrapped)
*(.text.*_RNvNtNtC*_3n645audio4ring13blocks_wanted)
*(.text.*_RNvMNtNtC*_10flakehouse5scene5crowdNtB*_7Marcher10draw_model)
*(.text.*_RINvNtNtC*_10flakehouse5scene5chart4findNCNvMs_NtB*_6piecesNtB*_6Pieces4find0EB*_)
*(.text.*_RNvYNCNvNtNtC*_10flakehouse6script6drills6DRILLSs0_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtC*_3rdp9draw_list8DrawListEE9call_onceB*_)
*(.text.*_RNvNtNtC*_10flakehouse4game5shots6report)
. += 8;
*(.text.*_RNvMs_NtC*_3rdp9draw_listNtB*_8DrawList6sprite)
*(.text.*_RNvXs6_NtNtC*_4core3fmt3numjNtB*_8LowerHex3fmt)
*(.text.*_RNvMs0_NtNtC*_10flakehouse4game6bodiesNtB*_6Bodies5place)
. += 8;
*(.text.*_RNvNtNtC*_4core3num8int_sqrt3u32)
. += 8;
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns15shielded_turret15SHIELDED_TURRET0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_3gun3GunEE9call_onceB*_)
*(.text.*_RNvNtNtC*_3n645audio6blocks4room)
*(.text.*_RNvNtNtNtC*_10flakehouse4game5modes8together5judge)
. += 8;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks4bell4find)
*(.text.*_RINvMNtNtC*_10flakehouse6script7commandNtB*_5Words9number_oraEB*_)
*(.text.*_RNvMNtNtC*_3rdp8geometry7encoderNtB*_7Encoder13send_settings)
*(.text.*_RNvMNtNtC*_10flakehouse7console5probeNtB*_5Probe3run)
*(.text.*_RNvNtNtNtC*_10flakehouse4game4guns7charger9harm_king)
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtNtB*_3ops5range5RangehENCNCNvMNtNtC*_10flakehouse4game4goalNtB*_4Goal7in_rects_00ENtNtNtB*_6traits8iterator8Iterator8try_folduQNCINvNtB*_6filter15filter_try_foldNtNtC*_4maze4grid8PositionuINtNtB*_12control_flow11ControlFlowNtNtB*_5units5PointENCB*_s0_0NCINvB*_12map_try_foldB*_B*_uB*_NCB*_s1_0NCINvNvB*_4find5checkB*_QNCB*_s2_0E0E0E0B*_EB*_)
. += 8;
*(.text.*_RNvMs0_NtNtC*_10flakehouse5scene7visibleNtB*_7Visible13gather_prizes)
. += 16;
*(.text.*_RNCNvNtNtC*_10flakehouse5scene5party10draw_marks0B*_)
. += 24;
*(.text.*_RNvMNtNtC*_10flakehouse5scene5lanesNtB*_7Stretch2of)
*(.text.*_RNvYNCNvMNtNtC*_4maze8generate7furnishNtB*_4Site10place_gunss2_0INtNtNtC*_4core3ops8function6FnOnceTRB*_NtNtB*_4grid8PositionEE9call_onceB*_)
*(.text.*_RNCNvNtNtC*_10flakehouse5scene6ground9draw_mists_0B*_)
*(.text.*_RNvXs3_NtNtNtC*_4core3fmt3num3imptNtB*_7Display3fmt)
*(.text.*_RNvMNtNtC*_10flakehouse3bot5routeNtB*_5Route6advice)
. += 8;
*(.text.*_RNvMs0_NtC*_6n64kit6canvasNtB*_6Canvas11use_sprites)
. += 16;
*(.text.*_RNvMNtNtC*_6n64kit6canvas4fontNtB*_4Font5width)
*(.text.*_RNvNtNtC*_10flakehouse6script6drills5quads)
*(.text.*_RNvMNtNtC*_10flakehouse4game6playerNtB*_6Player6report)
*(.text.*_RNvMs2_NtNtC*_4core3fmt8buildersNtB*_10DebugTuple6finish)
*(.text.*_RNvMs_NtNtC*_10flakehouse5scene4poseNtB*_4Pose3lob)
. += 24;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks4look7corners)
*(.text.*_RNvXs1_NtNtNtC*_4core3ops8function5implsQNCINvNvNtNtNtNtB*_4iter6traits8iterator8Iterator12try_for_each4callTNtNtC*_4maze4grid8PositionNtB*_4SideEINtNtB*_6result6ResultuNtNtC*_8postcard5error5ErrorENCINvNtNtC*_10flakehouse4game5field9each_edgeQINtNtNtB*_3ser10serializer10SerializerNtNtB*_4hash8ChecksumEE0E0INtB*_5FnMutTuB*_EE8call_mutB*_)
*(.text.*_RNvNtNtC*_10flakehouse4game5spoon8can_swat)
. += 24;
*(.text.*_RNvXs_NtNtC*_10flakehouse4game4gunsNtB*_4GunsNtNtB*_4hits7Targets3hit)
. += 16;
*(.text.*_RNvNtNtC*_10flakehouse3bot4bank9lane_from)
*(.text.*_RNvYNCNvNtNtC*_10flakehouse6script6drills6DRILLSs3_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtC*_3rdp9draw_list8DrawListEE9call_onceB*_)
*(.text.*_RNvMNtNtC*_10flakehouse5scene6piecesNtB*_6Finder8consider)
*(.text.*_RNvYINtNtC*_8heapless6string11StringInnerjINtNtNtB*_3vec7storage15VecStorageInnerAINtNtNtC*_4core3mem12maybe_uninit11MaybeUninithEj50_EENtNtB*_3fmt5Write9write_fmtC*_10flakehouse)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks4beam4find)
. += 24;
*(.text.*_RNvMNtNtC*_10flakehouse4game5fieldNtB*_5Field10is_hostile)
. += 8;
*(.text.*_RNvMNtC*_10flakehouse5sceneNtB*_5Scene6submit)
. += 8;
*(.text.*_RNvMNtNtC*_10flakehouse7console5probeNtB*_5Probe6answer)
*(.text.*_RINvMsm_NtC*_4core5arrayANtNtNtC*_10flakehouse4save7records8Categoryj2_7try_mapINtNtNtB*_3ops9try_trait17NeverShortCircuitNtNtNtB*_6stages6medals6MedalsEINtB*_7WrappedB*_B*_NCNCINvMs_NtB*_4dataNtB*_8SaveData6prizesINtNtNtNtB*_4iter8adapters5chain5ChainINtNtNtB*_5slice4iter4IterNtNtB*_9catalogue5StageEB*_EE00EEB*_)
*(.text.*_RNvNtNtNtC*_10flakehouse3bot5rival4feet12keep_footing)
. += 16;
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns15shielded_turret15SHIELDED_TURRETs_0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_3gun3GunNtNtB*_5units5PointEE9call_onceB*_)
*(.text.*_RNvMNtC*_4core5sliceSh11rotate_leftC*_10flakehouse)
*(.text.*_RNvMs_NtNtC*_10flakehouse4game5tilesINtB*_9TileIndexKj60_E6removeB*_)
. += 8;
*(.text.*_RNvMs_NtC*_3rdp9draw_listNtB*_8DrawList10use_window)
. += 16;
*(.text.*_RNvMNtNtC*_10flakehouse4game7mirrorsNtB*_7Mirrors7look_up)
. += 24;
*(.text.*_RNvMNtNtC*_10flakehouse4game4goalNtB*_4Goal7in_rect)
. += 32;
*(.text.*_RNvMNtNtNtC*_10flakehouse3bot5rival6errandNtB*_7Errands6choose)
. += 16;
*(.text.*_RNvNtNtC*_3n648graphics5queue10next_frame)
*(.text.*_RNvXs8_NtNtC*_4core3fmt3numjNtB*_8UpperHex3fmt)
*(.text.*_RNvMNtNtC*_10flakehouse3bot5rivalNtB*_5Rival4plan)
*(.text.*_RNvNvNvNtNtC*_4core5slice5index16slice_index_fails1_8do_panic7runtime)
*(.text.*_RNvXs_NtNtNtC*_10flakehouse4game4toys7springsNtB*_7SpringsNtNtB*_3toy3Toy3act)
*(.text.*_RNvXsP_NtNtC*_4core3fmt3numsNtB*_5Debug3fmt)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks8conveyor4flat)
. += 24;
*(.text.audio_callback)
*(.text.*_RNvMNtNtC*_3n648graphics5queueNtB*_5Queue10start_next)
. += 32;
*(.text.*_RNvMs0_NtC*_6n64kit6canvasNtB*_6Canvas8frame_of)
. += 16;
*(.text.*_RNvMNtC*_10flakehouse5sceneNtB*_5Scene7project)
. += 32;
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse5scene5looks8conveyor4flats_0INtNtNtC*_4core3ops8function6FnOnceTNtNtB*_7visible5PavedEE9call_onceB*_)
. += 8;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks4door9time_left)
*(.text.*_RNvMNtC*_10flakehouse5sceneNtB*_5Scene4pose)
*(.text.*_RNvYNtNtNtC*_3n645fault6screen10TextScreenNtNtC*_4core3fmt5Write9write_fmtB*_)
*(.text.*_RNvNtC*_17compiler_builtins3mem6memset)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks4door4flat)
. += 16;
*(.text.*_RNvYNtNtNtNtC*_10flakehouse4game4toys9conveyors9ConveyorsNtNtB*_3toy3Toy6struckB*_)
. += 24;
*(.text.*_RNvMs_NtNtC*_10flakehouse5scene4poseNtB*_4Pose3hit)
. += 48;
*(.text.*_RNvNtNtC*_10flakehouse3hud4news4draw)
. += 16;
*(.text.*_RNvMs2_NtNtC*_10flakehouse9interface6canvasNtB*_6Canvas8labelled)
*(.text.*_RNvMsa_NtNtNtC*_4core3fmt3num3impm10__fmt_inner)
*(.text.*_RNvMNtNtC*_6n64kit6canvas4fontNtB*_4Font3fit)
. += 40;
*(.text.*_RNvNtNtC*_10flakehouse5scene7painter19prepare_see_through)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns14great_fortress14GREAT_FORTRESSs0_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtB*_3gun3GunRNtNtB*_4blow3HithQNtNtB*_6events6EventsEE9call_onceB*_)
. += 40;
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtNtB*_7sources7from_fn6FromFnNCNvNtNtC*_10flakehouse4game5sleep7members0ENCNvMNtB*_4gunsNtB*_4Guns4busy0ENtNtNtB*_6traits8iterator8Iterator8try_folduNCINvNvB*_4find5checkRNtNtB*_3gun3GunQNCNvNtNtB*_5scene5lanes6firing0E0INtNtNtB*_3ops12control_flow11ControlFlowB*_EEB*_)
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtNtB*_5array4iter8IntoIterNtNtC*_4maze4grid4SideKj4_ENCINvNvNtNtNtB*_6traits8iterator8Iterator10max_by_key3keyB*_TbbjENCNvNtNtNtC*_10flakehouse4game8chargers9stag_king7line_ups0_0E0EB*_4foldTB*_B*_ENCINvNvB*_6max_by4foldB*_INvB*_7compareB*_B*_EE0EB*_)
*(.text.*_RNvMNtNtC*_10flakehouse5scene4viewNtB*_10PlayerView6add_to)
*(.text.*_RNvYNtNtNtC*_10flakehouse7screens9world_map9MapScreenNtNtB*_6screen6Screen10runs_roundB*_)
*(.text.*_RNvXs_NtNtNtC*_10flakehouse4game4toys6hedgesNtB*_6HedgesNtNtB*_3toy3Toy3act)
*(.text.*_RNvNtNtNtC*_10flakehouse4game4guns10reflection6attack)
. += 8;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks7sweeper7lengths)
. += 24;
*(.text.*_RNvNtNtC*_10flakehouse5scene6decals9has_lanes)
*(.text.*_RNvXs0_NtNtC*_10flakehouse7screens6customNtB*_10CustomListNtNtB*_6screen6Screen4tick)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks7sweeper4flat)
. += 16;
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns7sweeper7SWEEPER0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_3gun3GunEE9call_onceB*_)
. += 24;
*(.text.fminf)
. += 40;
*(.text.*_RNvMNtNtNtC*_10flakehouse4game5modes7contestNtB*_7Contest8haunt_of)
. += 24;
*(.text.*_RNvNtNtC*_10flakehouse4game5shots10move_shell)
*(.text.*_RNvMNtNtC*_3rdp8geometry6matrixNtB*_6Vector10normalized)
*(.text.*_RNvMNtNtC*_10flakehouse5scene7painterNtB*_7Painter11see_through)
*(.text.*_RNvMNtNtNtC*_10flakehouse3bot5rival4eyesNtB*_4Eyes13recall_flakes)
*(.text.*_RINvMNtNtC*_10flakehouse7screens4menuNtB*_4Menu6chooseNtNtB*_6action6ActionEB*_)
*(.text.*_RNvMs_NtNtC*_10flakehouse4game8chargersNtNtB*_5state7Charger4pose)
. += 8;
*(.text.*_RNvMs6_NtNtC*_3rdp8geometry6matrixNtB*_6Matrix7look_at)
. += 32;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks10checkpoint4find)
. += 8;
*(.text.*_RNvNtNtC*_10flakehouse3hud4hint6covers)
*(.text.*_RNvNtC*_4core9panicking18panic_bounds_check)
*(.text.*_RNvNtNtC*_10flakehouse5scene5crowd11paint_cards)
. += 24;
*(.text.*_RNvNtNtC*_10flakehouse5scene6prizes6charge)
. += 48;
*(.text.*_RNCNvNtNtC*_10flakehouse5scene5walls10draw_planss_0B*_)
. += 16;
*(.text.*_RNvMNtNtC*_10flakehouse4game6blastsNtB*_6Blasts7explode)
. += 32;
*(.text.*_RNvMNtNtNtC*_10flakehouse4game6player6flightNtB*_6Player3fly)
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtNtB*_3ops5range5RangehENCNCNvMNtNtC*_10flakehouse4game4goalNtB*_4Goal7in_rects_00ENtNtNtB*_6traits8iterator8Iterator4foldTlNtNtB*_5units5PointEQNCINvNtB*_6filter11filter_foldNtNtC*_4maze4grid8PositionB*_NCB*_s0_0NCINvB*_8map_foldB*_B*_B*_NCB*_s1_0NCIB*_B*_B*_NCB*_s2_0NCIB*_B*_B*_B*_NCINvNvB*_10min_by_key3keyB*_lNCNvB*_7nearest0E0NCINvNvB*_6min_by4foldB*_INvB*_7compareB*_lEE0E0E0E0E0EB*_)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns10reflection4KINDs_0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_3gun3GunEE9call_onceB*_)
*(.text.*_RNvNtNtC*_10flakehouse5scene4guns4draw)
*(.text.*_RNvNtNtC*_10flakehouse5scene4guns6charge)
*(.text.*_RNvMs_NtNtC*_10flakehouse7session5partyNtB*_5Party12remove_rival)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks5wafer4flat)
. += 16;
*(.text.*_RNvMs_NtNtC*_3rdp8geometry9placementNtB*_6Stance3new)
*(.text.*_RNCNvNtNtC*_10flakehouse7screens3map13draw_explored0B*_)
*(.text.*_RNvNtNtC*_10flakehouse5scene5party6top_of)
*(.text.*_RNvYNtNtC*_3n643log7LogLineNtNtC*_4core3fmt5Write9write_fmtB*_)
. += 8;
*(.text.*_RNvMNtNtC*_10flakehouse5scene6piecesNtB*_6Finder6charge)
*(.text.*_RNCNvNtNtC*_10flakehouse5scene4guns5paint0B*_)
*(.text.*_RNvNtC*_10flakehouse3hud10draw_clock)
*(.text.*_RNvNtNtC*_10flakehouse5scene11wall_search9find_plan)
. += 16;
*(.text.*_RNvMNtNtC*_10flakehouse5scene11wall_searchNtB*_7Corners10find_posts)
*(.text.*_RNvMNtC*_10flakehouse5soundNtB*_5Sound4play)
*(.text.*_RNvMs_NtNtC*_10flakehouse4game5tilesINtB*_9TileIndexKj100_E6relinkB*_)
. += 24;
*(.text.*_RNvNtNtC*_10flakehouse5scene11silhouettes4draw)
. += 8;
*(.text.*_RNvNtNtNtC*_10flakehouse3bot5rival6tricks13with_chargers)
*(.text.*_RNvXsW_NtNtC*_4core3fmt3nummNtB*_5Debug3fmt.107)
*(.text.*_RNvMs0_NtC*_6n64kit6canvasNtB*_6Canvas9stretched)
*(.text.*_RNvMNtNtC*_10flakehouse4game5worldNtB*_5World8score_of)
*(.text.*_RNvMs0_NtNtC*_10flakehouse5scene7visibleNtB*_7Visible11gather_toys)
*(.text.*_RNvMNtC*_4maze5routeNtB*_9Distances5reach)
*(.text.*_RNvMNtNtC*_10flakehouse4game9collisionNtB*_5Walls10push_clear)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks4door5stand)
*(.text.*_RNvMNtNtC*_6n64kit5sound6playerNtB*_11SoundPlayer10play_music)
. += 24;
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns8fortress8FORTRESSs_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtB*_3gun3GunQNtNtB*_5shots5ShotsQNtNtB*_6events6EventsEE9call_onceB*_)
. += 24;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks4rail4find)
*(.text.*_RNvXs_NtNtC*_10flakehouse7screens9world_mapNtB*_9MapScreenNtNtB*_6screen6Screen4tick)
*(.text.*_RNCNvNtNtC*_10flakehouse5scene5signs4draws2_0B*_)
. += 8;
*(.text.*_RNvNtNtNtC*_10flakehouse4game4toys6hedges3cut)
*(.text.*_RINvXs_NtNtNtC*_4core4iter8adapters5chainINtB*_5ChainINtNtNtB*_5slice4iter4IterNtNtNtC*_10flakehouse6stages9catalogue5StageEB*_ENtNtNtB*_6traits8iterator8Iterator4foldTjjENCINvMs_NtNtB*_4save4dataNtB*_8SaveData6prizesB*_E0EB*_)
*(.text.*_RNvMs_NtNtNtC*_10flakehouse3bot5rival9situationNtB*_9Situation9centre_of)
. += 24;
*(.text.*_RNvMNtNtC*_10flakehouse3hud4hintNtB*_4Hint5panel)
. += 48;
*(.text.*_RNCNvMs_NtNtNtC*_10flakehouse4game4toys5beamsNtB*_5Beams5traces_0B*_)
. += 8;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks15standing_mirror4flat)
*(.text.*_RNvNtC*_4core6result13unwrap_failed)
*(.text.*_RNvMNtC*_3n646serialNtB*_6Serial13switch_motors)
*(.text.*_RINvNtNtNtNtC*_4core5slice4sort6shared5pivot11median3_rechNCINvMB*_Sh26select_nth_unstable_by_keylNCNvMs0_NtNtC*_10flakehouse5scene7visibleNtB*_7Visible26put_nearest_troopers_first0E0EB*_)
*(.text.*_RNvNtC*_3n643rsp7is_idle)
. += 8;
*(.text.*_RNvNtNtC*_10flakehouse4game3aim6lifted)
*(.text.*_RNvXs1_NtNtNtC*_4core3ops8function5implsQNCNvMs_NtC*_4maze5modelNtB*_4Maze6things0INtB*_5FnMutTRNtNtB*_4grid8PositionEE8call_mutB*_)
*(.text.*_RNCNvMNtNtNtC*_10flakehouse3bot5rival6errandNtB*_7Errands11keep_a_posts_0B*_)
*(.text.*_RNvXs1g_NtC*_4core3fmtRDNtB*_5DebugEL_B*_3fmtB*_)
*(.text.*_RNCNvNtNtC*_10flakehouse5scene5signs4draws4_0B*_)
. += 8;
*(.text.*_RNvNtNtC*_10flakehouse5scene11wall_search10corners_in)
. += 16;
*(.text.*_RNvMNtNtC*_10flakehouse4game6playerNtB*_6Player5shove)
*(.text.*_RNvXNtNtC*_10flakehouse7screens9game_overNtB*_8GameOverNtNtB*_6screen6Screen4tick)
*(.text.*_RNvNtNtC*_10flakehouse5scene6polish4draw)
*(.text.*_RNvMNtNtC*_3n645fault6screenNtB*_10TextScreen9take_over)
*(.text.*_RNvNtNtC*_10flakehouse3hud7markers7at_edge)
*(.text.*_RNvXsr_NtC*_4core4cellNtB*_14BorrowMutErrorNtNtB*_3fmt7Display3fmt)
*(.text.*_RNvMs_NtNtC*_10flakehouse4game5tilesINtB*_9TileIndexKja8_E6relinkB*_)
. += 32;
*(.text.*_RNvXs_NtNtNtC*_10flakehouse4game4toys9landmarksNtB*_9LandmarksNtNtB*_3toy3Toy3act)
. += 24;
*(.text.*_RNvNtNtC*_10flakehouse5scene6decals5stamp)
*(.text.*_RNvXNtNtC*_10flakehouse7screens5tallyNtB*_5TallyNtNtB*_6screen6Screen4tick)
*(.text.*_RNvNtC*_10flakehouse3hud14draw_objective)
. += 40;
*(.text.*_RNvMs_NtNtNtC*_10flakehouse4game4toys5beamsNtB*_5Beams8lighting)
. += 8;
*(.text.*_RNCNvMs_NtNtC*_10flakehouse5scene5lanesNtB*_5Lanes7advances1_0B*_)
*(.text.*_RINvXNvNtNtC*_10flakehouse4game5units1__NtB*_5FixedNtNtC*_10serde_core3ser9Serialize9serializeQINtNtNtC*_8postcard3ser10serializer10SerializerNtNtB*_4hash8ChecksumEEB*_)
*(.text.*_RNvMs1_NtNtC*_10flakehouse5scene4heroNtB*_5Actor6resize)
. += 24;
*(.text.*_RINvMNtC*_10flakehouse3appNtB*_3App11load_assetsNCNCNvC*_10flakehouse4mains1_0s_0EB*_)
. += 24;
*(.text.*_RNvNtNtC*_10flakehouse5scene4hero7degrees)
. += 16;
*(.text.*_RNvMs1_NtNtC*_10flakehouse5scene4heroNtB*_5Actor4pose)
*(.text.*_RNvNtNtC*_10flakehouse5scene5party10draw_marks)
. += 24;
*(.text.*_RNvNtNtC*_10flakehouse3hud10scoreboard4draw)
*(.text.*_RINvNtC*_3n644time4idleNCNvMs_NtB*_7retraceNtB*_8Retraces4wait0EC*_10flakehouse)
*(.text.*_RNvMNtC*_3n646serialNtB*_6Serial4poll)
*(.text.*_RNvXNtNtC*_10flakehouse7screens9rule_cardNtB*_8RuleCardNtNtB*_6screen6Screen4draw)
*(.text.*_RNvNtNtC*_10flakehouse5scene5walls10draw_plans)
*(.text.*_RNvXs1_NtNtNtC*_4core3ops8function5implsQNCINvNtNtNtB*_4iter8adapters6filter11filter_foldRNtNtNtC*_10flakehouse6stages9catalogue5StageTjjENCNvMs_B*_NtB*_4Tour6stages0NCINvMs_NtNtB*_4save4dataNtB*_8SaveData6prizesINtB*_6FilterINtNtB*_5chain5ChainIB*_INtNtNtB*_5slice4iter4IterB*_EB*_EB*_EB*_EE0E0INtB*_5FnMutTB*_B*_EE8call_mutB*_)
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtB*_9enumerate9EnumerateINtNtB*_3zip3ZipINtNtNtB*_5slice4iter4IterNtNtNtC*_10flakehouse5scene4hero5ActorEIB*_hEEENCNvMNtB*_5frameNtB*_10FrameViews6heroes0ENtNtNtB*_6traits8iterator8Iterator8try_folduNCINvNvB*_4find5checkTjRB*_hEQNCB*_s_0E0INtNtNtB*_3ops12control_flow11ControlFlowB*_EEB*_)
*(.text.*_RNvYNCNvNtNtC*_10flakehouse6script6drills6DRILLS0INtNtNtC*_4core3ops8function6FnOnceTQNtNtC*_3rdp9draw_list8DrawListEE9call_onceB*_)
*(.text.*_RNvMNtNtC*_10flakehouse3bot5rivalNtB*_5Rival6scheme)
*(.text.*_RNvNtNtC*_10flakehouse6script6drills5loads)
*(.text.*_RNvNtNtC*_10flakehouse5scene6pieces6charge)
*(.text.*_RNvNtNtC*_10flakehouse3bot4bank9by_a_wall)
*(.text.*_RNvMNtNtC*_10flakehouse7screens4menuNtB*_4Menu5steer)
*(.text.*_RNCNvNtNtC*_10flakehouse5scene5walls12draw_surfaces_0B*_)
*(.text.*_RNvMs_NtC*_4maze6extrasNtB*_5Extra4most)
*(.text.*_RNCNvMNtNtC*_10flakehouse4game9collisionNtB*_5Walls5renew0B*_)
*(.text.*_RNvYNtNtNtC*_10flakehouse7screens5lobby5LobbyNtNtB*_6screen6Screen10runs_roundB*_)
*(.text.*_RNvNtNtNtC*_10flakehouse4game5modes8ricochet8standing)
. += 24;
*(.text.*_RNCNvNtNtC*_10flakehouse5scene6prizes11draw_plates0B*_)
*(.text.*_RNvXs_NtNtC*_10flakehouse6stages7endlessNtB*_11EndlessCodeNtNtC*_4core3fmt7Display3fmt)
*(.text.*_RNvMNtNtC*_10flakehouse4game5worldNtB*_5World7guns_in)
. += 24;
*(.text.*_RNvNtC*_3n644boot11on_rsp_halt)
. += 24;
*(.text.*_RNvMs_NtNtC*_10flakehouse5scene4poseNtB*_4Pose8striding)
*(.text.*_RNvMNtC*_10flakehouse6scriptNtB*_6Script3run)
. += 8;
*(.text.*_RNvNtNtC*_10flakehouse4game5shots12pass_mirrors)
. += 16;
*(.text.*_RNvNtNtC*_10flakehouse4game5spoon15mirror_in_reach)
. += 16;
*(.text.*_RNvNtNtC*_10flakehouse5scene4guns6submit)
. += 8;
*(.text.*_RNvNtC*_17compiler_builtins3mem7memmove)
. += 8;
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtNtC*_10flakehouse4game5tiles6SearchKj24_ENCNvMs0_NtB*_6bodiesNtB*_6Bodies6around0ENtNtNtB*_6traits8iterator8Iterator8try_folduNCINvNvB*_4find5checkTRNtB*_4BodyNtB*_9NeighbourENCNvNtB*_5shots14large_body_mets_0E0INtNtNtB*_3ops12control_flow11ControlFlowB*_EEB*_)
*(.text.*_RNvXs1g_NtC*_4core3fmtRNtNtC*_4maze3row4LinkNtB*_5Debug3fmtB*_)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks12golden_flake4draw)
. += 16;
*(.text.*_RNvNtNtC*_10flakehouse5scene5signs6charge)
. += 24;
*(.text.*_RNvMNtNtC*_10flakehouse5scene5patchNtB*_5Paint2at)
*(.text.*_RNvXs1g_NtC*_4core3fmtRNtNtC*_4maze5kinds5ThingNtB*_5Debug3fmtB*_)
. += 24;
*(.text.*_RNvNtNtC*_10flakehouse5scene7mirrors6submit)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks11waffle_iron4draw)
. += 40;
*(.text.*_RNvMNtNtC*_10flakehouse4game9collisionNtB*_5Walls8is_clear)
*(.text.*_RNvMs0_NtNtC*_10flakehouse5scene7visibleNtB*_7Visible11add_landing)
*(.text.*_RNvXs1i_NtC*_4core3fmtRINtNtC*_8heapless6string11StringInnerjINtNtNtB*_3vec7storage15VecStorageInnerAINtNtNtB*_3mem12maybe_uninit11MaybeUninithEj20_EENtB*_7Display3fmtC*_10flakehouse)
*(.text.*_RNvMNtC*_10flakehouse9game_mainNtNtNtB*_4game5world5World4tick)
*(.text.*_RNvNtNtC*_3n648graphics5queue11rdp_stalled)
. += 8;
*(.text.*_RNvMNtNtC*_10flakehouse5scene6groundNtNtB*_5patch11GroundPiece7in_view)
*(.text.*_RNvMs2_NtC*_4maze3rayNtB*_6Flight4pass)
. += 16;
*(.text.*_RNvNtNtC*_6n64kit5sound3bus8make_way)
. += 16;
*(.text.*_RNvNtNtC*_6n64kit5sound3bus14advance_voices)
*(.text.*_RNvMNtNtC*_10flakehouse4game8troopersNtB*_7Trooper8set_step)
*(.text.*_RNvMNtNtC*_10flakehouse4game5shotsNtB*_5Shots12end_those_of)
*(.text.*_RNvMNtNtC*_10flakehouse4game5fieldNtB*_5Field8set_edge)
. += 24;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks4door5paint)
*(.text.*_RNvXs1_NtNtNtC*_4core3ops8function5implsQNCINvNtNtNtB*_4iter8adapters10filter_map15filter_map_foldNtNtC*_4maze5kinds5ThingjTbjENCNvMNtNtC*_10flakehouse3hud4signNtB*_9SignPanel14look_for_signss0_0NCINvNtB*_6filter11filter_foldjB*_NCB*_s3_0NCINvNtB*_3map8map_foldjB*_B*_NCINvNvNtNtNtB*_6traits8iterator8Iterator10min_by_key3keyjbNCB*_s2_0E0NCINvNvB*_6min_by4foldB*_INvB*_7comparejbEE0E0E0E0INtB*_5FnMutTB*_B*_EE8call_mutB*_)
*(.text.*_RNvNtNtC*_10flakehouse5scene5party7feet_of)
. += 16;
*(.text.*_RNvMNtNtC*_10flakehouse4game5tilesNtB*_6Tiling5block)
. += 24;
*(.text.*_RNvMNtNtNtC*_10flakehouse4game5shots4shotNtB*_4Shot5speed)
*(.text.*_RNvXs4_NtC*_4maze4gridNtB*_8PositionNtNtC*_4core3fmt5Debug3fmt)
*(.text.*_RNvMNtNtC*_10flakehouse3bot9navigatorNtB*_9Navigator6advice)
*(.text.*_RNvMs0_NtNtC*_10flakehouse4save7recordsNtB*_7Records16has_golden_flake)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks13looking_glass5paint)
*(.text.*_RNvMNtC*_10flakehouse3appNtB*_3App6screen)
. += 16;
*(.text.*_RNvMs_NtNtC*_10flakehouse5scene4poseNtB*_4Pose2of)
. += 8;
*(.text.*_RNvMs_NtNtC*_10flakehouse5scene4poseNtB*_4Pose10collapsing)
. += 48;
*(.text.*_RNvMs_NtNtC*_10flakehouse4game8troopersNtB*_8Troopers14against_player)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene8backdrop5rules7classic)
. += 16;
*(.text.*_RNvMs_NtNtNtC*_10flakehouse3bot5rival9situationNtB*_9Situation7grid_at)
*(.text.*_RNvNtC*_3n643rsp15end_silent_task)
*(.text.*_RNvNtNtC*_10flakehouse4game3aim16sight_gun_within)
*(.text.*_RNvXs4_NtC*_7archive4readNtB*_5ErrorNtNtC*_4core3fmt5Debug3fmt)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks5lines4find)
*(.text.*_RINvNvMNtNtC*_10flakehouse4game5worldNtB*_5World5clear5renewNtNtB*_10corn_flake6FlakesNvMs_B*_B*_4noneEB*_)
*(.text.*_RNvMs_NtNtC*_10flakehouse5scene4billNtB*_4Bill8add_some)
*(.text.*_RNvNtC*_3n645fault9make_safe)
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtB*_6filter6FilterINtNtB*_7flatten7FlatMapIB*_INtNtNtB*_3ops5range5RangehENCNvMNtNtC*_10flakehouse4game4goalNtB*_4Goal7in_rect0EIB*_B*_NCNCB*_s_00ENCB*_s_0ENCB*_s0_0ENCB*_s1_0ENtNtNtB*_6traits8iterator8Iterator8try_folduNCINvNvB*_4find5checkNtNtB*_5units5PointQNCB*_s2_0E0INtNtB*_12control_flow11ControlFlowB*_EEB*_)
*(.text.*_RNvC*_10flakehouse4main)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game5modes5party5PARTY0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_6player6PlayerEE9call_onceB*_)
*(.text.*_RNvMs_NtNtC*_10flakehouse5scene5lanesNtB*_5Lanes7advance)
. += 24;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks12golden_flake5paint)
*(.text.*_RNvNtNtNtC*_10flakehouse4game4guns10reflection7conduct)
*(.text.*_RNvNtNtC*_10flakehouse5scene5patch11store_patch)
*(.text.*_RNCNCNvNtNtNtC*_10flakehouse3bot5rival6tricks13with_chargerss0_0s0_0B*_)
. += 8;
*(.text.*_RNvMNtNtC*_3rdp8geometry7encoderNtB*_7Encoder19set_light_direction)
. += 48;
*(.text.*_RNCNvNtNtNtC*_10flakehouse5scene5looks4door4flat0B*_)
*(.text.*_RNvMNtC*_4core6optionINtB*_6OptionNtNtNtC*_3n645fault6screen10TextScreenE6expectB*_)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns3gun6TURRETs2_0INtNtNtC*_4core3ops8function6FnOnceTRNtB*_3GunEE9call_onceB*_)
. += 8;
*(.text.*_RNvMs_NtNtC*_10flakehouse7session5partyNtB*_5Party9unplugged)
*(.text.*_RNSNvYNCNvNtNtNtC*_10flakehouse5scene5looks5wafer4flats_0INtNtNtC*_4core3ops8function6FnOnceTjEE9call_once6vtableB*_)
. += 8;
*(.text.*_RNvYNtNtNtNtC*_10flakehouse4game4toys6hedges6HedgesNtNtB*_3toy3Toy6struckB*_)
. += 24;
*(.text.*_RNvNtNtC*_10flakehouse5scene7painter5paint)
*(.text.*_RNvYNCNvNtNtC*_10flakehouse6script6drills6DRILLSs1_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtC*_3rdp9draw_list8DrawListEE9call_onceB*_)
. += 8;
*(.text.*_RNvMs_NtNtC*_10flakehouse4game5tilesINtB*_9TileIndexKj60_E6relinkB*_)
. += 24;
*(.text.memmove)
. += 24;
*(.text.*_RNCNvNtNtNtC*_10flakehouse5scene5looks5wafer4flats4_0B*_)
*(.text.*_RNvYNCNvNtNtC*_10flakehouse6script6drills7crowded0INtNtNtC*_4core3ops8function6FnOnceTQNtNtC*_3rdp9draw_list8DrawListEE9call_onceB*_)
*(.text.*_RNvMs_NtC*_3rdp7commandNtB*_4Tile4bits)
*(.text.*_RNvMNtNtC*_6n64kit4save5saverINtB*_5SaverNtNtNtC*_10flakehouse4save4data8SaveDataE10begin_passC*_10flakehouse)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks5wafer4find)
*(.text.*_RNvXsg_NtNtC*_4core3fmt3numhNtB*_8UpperHex3fmt)
*(.text.*_RNvNtNtC*_10flakehouse5scene5signs4draw)
*(.text.*_RNvXNtNtC*_10flakehouse7screens6customNtB*_10CustomModeNtNtB*_6screen6Screen4draw)
. += 8;
*(.text.*_RNvXs_NtNtC*_10flakehouse4game4gunsNtB*_4GunsNtNtB*_4hits7Targets5carry)
. += 16;
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtB*_6filter6FilterINtNtNtB*_5slice4iter4IterNtNtNtC*_10flakehouse4game6player6PlayerENCNvNtNtB*_4guns11waffle_iron4roll0ENCB*_s_0ENtNtNtB*_6traits8iterator8Iterator4foldTlNtNtB*_5units5PointENCINvB*_8map_foldB*_B*_B*_NCINvNvB*_10min_by_key3keyB*_lNCB*_s0_0E0NCINvNvB*_6min_by4foldB*_INvB*_7compareB*_lEE0E0EB*_)
*(.text.*_RNvXs1_NtNtNtC*_4core3ops8function5implsQNCINvNvNtNtNtNtB*_4iter6traits8iterator8Iterator3any5checkTNtNtC*_4maze4grid8PositionNtB*_4SideENCNvXs_NtNtNtC*_10flakehouse4game4toys6hedgesNtB*_6HedgesNtNtB*_3toy3Toy5reset0E0INtB*_5FnMutTuB*_EE8call_mutB*_)
*(.text.*_RNvMNtNtC*_10flakehouse3bot5routeNtB*_5Route4ways)
. += 24;
*(.text.*_RNvMNtC*_10flakehouse7screensNtB*_10OpenScreen8audience)
*(.text.*_RNvNvNvNtC*_4core4cell22panic_already_borrowed8do_panic7runtime)
. += 8;
*(.text.*_RNvMNtNtNtC*_10flakehouse4game5modes9standingsNtB*_9Standings7leaders)
. += 56;
*(.text.*_RNCNvNtNtNtC*_10flakehouse5scene5looks15standing_mirror4flat0B*_)
*(.text.*_RINvXs_NtNtNtC*_4core4iter8adapters5chainINtB*_5ChainIB*_INtNtNtB*_5slice4iter4IterNtNtNtC*_10flakehouse6stages9catalogue5StageEB*_EB*_ENtNtNtB*_6traits8iterator8Iterator8try_foldINtNtNtB*_3num7nonzero7NonZerojENCINvNtB*_6filter15filter_try_foldRB*_B*_INtNtB*_6option6OptionB*_ENCNvMs_B*_NtB*_4Tour6stages0NCNvXs_NvB*_10advance_byINtB*_6FilterB*_B*_ENtB*_13SpecAdvanceBy15spec_advance_by0E0B*_EB*_)
*(.text.*_RNvNtNtC*_10flakehouse4game5burns4burn)
*(.text.*_RINvNtNtNtNtC*_4core5slice4sort8unstable9quicksort9partitionhNCINvMB*_Sh26select_nth_unstable_by_keylNCNvMs0_NtNtC*_10flakehouse5scene7visibleNtB*_7Visible26put_nearest_troopers_first0E0EB*_)
*(.text.*_RNvNtNtC*_10flakehouse5scene6decals7tint_of)
*(.text.*_RNvXs_NtNtC*_4core3ops5rangeINtB*_5RangejENtNtB*_3fmt5Debug3fmtB*_)
*(.text.*_RNvMNtNtNtC*_10flakehouse4game5modes9standingsNtB*_9Standings2of)
*(.text.*_RNvNtNtNtC*_10flakehouse4game4guns8fortress6attack)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks4bowl5paint)
. += 16;
*(.text.*_RNvMs_NtNtC*_10flakehouse5scene7effectsNtB*_5Brush9explosion)
*(.text.*_RNvMNtNtC*_10flakehouse4game7mirrorsNtB*_7Mirrors4turn)
*(.text.*_RNvMs_NtNtC*_10flakehouse5scene4poseNtB*_4Pose8cheering)
*(.text.*_RNvMs_NtNtC*_10flakehouse4save4dataNtB*_8SaveData16is_open_mirrored)
*(.text.*_RNvMs_NtC*_3rdp9draw_listNtB*_8DrawList9fill_with)
*(.text.*_RNvNtNtC*_3rdp8geometry4mesh11pack_normal)
*(.text.*_RNvNtNtC*_10flakehouse5scene7effects4draw)
. += 16;
*(.text.*_RNvMs_NtNtC*_10flakehouse4game10corn_flakeNtB*_6Flakes7scatter)
. += 48;
*(.text.*_RNvXs_NtNtC*_10flakehouse7screens4playNtB*_7PlayingNtNtB*_6screen6Screen8backdrop)
*(.text.*_RNvMNtC*_10flakehouse7sessionNtB*_7Session12fitting_rule)
*(.text.*_RNvMs2_NtNtC*_10flakehouse9interface6canvasNtB*_6Canvas3bar)
*(.text.*_RINvNtNtNtC*_10flakehouse5scene8backdrop3set7shadowsATNtNtNtC*_3rdp8geometry6matrix6VectorlEj3_EB*_)
. += 8;
*(.text.*_RNCNvMs_NtC*_10flakehouse6rumbleNtB*_6Bursts11feel_events0B*_)
. += 8;
*(.text.*_RNvMs0_NtNtC*_10flakehouse5scene7visibleNtB*_7Visible11keep_ground)
. += 32;
*(.text.*_RNvMNtNtC*_3rdp8geometry7encoderNtB*_7Encoder12store_ground)
*(.text.*_RNvNtC*_3n643rsp7stalled)
*(.text.*_RNvYNCNvMNtNtNtC*_10flakehouse5scene5looks4lookNtB*_7ToyLook4only0INtNtNtC*_4core3ops8function6FnOnceTRNtNtNtB*_4game5world5WorldQNtNtB*_6pieces6FinderEE9call_onceB*_)
. += 24;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks13looking_glass4find)
. += 8;
*(.text.*_RNvNtNtNtC*_10flakehouse4game4guns6popper7advance)
*(.text.*_RNvMNtNtC*_10flakehouse6script6reportNtB*_6Report7verdict)
*(.text.*_RNvMs_NtNtC*_10flakehouse4game8chargersNtNtB*_5state7Charger3act)
*(.text.*_RNvXs0_NtNtNtC*_10flakehouse4game4toys5doorsNtB*_5DoorsNtNtB*_3toy3Toy3act)
. += 56;
*(.text.*_RNvMs_NtNtC*_10flakehouse4game6eventsNtB*_6Events6report)
. += 16;
*(.text.*_RNCNvNtNtC*_10flakehouse5scene6ground10draw_gridss_0B*_)
*(.text.*_RNvMs6_NtNtC*_3rdp8geometry6matrixNtB*_6Matrix4roll)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks8landmark5paint)
*(.text.*_RNvXs0_NtC*_3n646rumbleNtB*_12LibdragonBusNtNtC*_6joybus6motors6PakBus4read)
*(.text.*_RNvMNtNtNtC*_10flakehouse4game4guns7lock_onNtB*_6LockOn15change_arrivals)
*(.text.*_RNvXNtNtC*_10flakehouse7screens7resultsNtB*_7ResultsNtNtB*_6screen6Screen4tick)
*(.text.*_RNvXs_NtNtC*_10flakehouse7screens4playNtB*_7PlayingNtNtB*_6screen6Screen4tick)
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtNtB*_3ops5range5RangehENCNCNvMNtC*_4maze5edgesNtB*_5Edges6placess0_00ENtNtNtB*_6traits8iterator8Iterator8try_folduQNCINvB*_12map_try_foldNtNtB*_4grid8PositionATB*_NtB*_4SideEj2_uINtNtB*_12control_flow11ControlFlowuENCB*_s1_0NCINvNvMsg_NtB*_7flattenINtB*_13FlattenCompatppE13iter_try_fold7flattenB*_uB*_NCINvNvXsi_B*_B*_B*_8try_fold7flattenINtNtNtB*_5array4iter8IntoIterB*_KB*_EuB*_NCINvNtB*_6filter15filter_try_foldB*_uB*_NCNvNtNtNtC*_10flakehouse4game8chargers9stag_king10mirrors_of0NCINvNvB*_3any5checkB*_NCNvB*_4mend0E0E0E0E0E0B*_EB*_)
*(.text.*_RNCNvMNtC*_10flakehouse5sceneNtB*_5Scene13choose_detail0B*_)
. += 24;
*(.text.*_RNCNvMs_NtNtC*_10flakehouse5scene5lanesNtB*_5Lanes7advances0_0B*_)
. += 48;
*(.text.*_RNvMNtNtC*_10flakehouse4game5holesNtB*_5Grids10corners_in)
*(.text.*_RNvMNtNtC*_10flakehouse4save7recordsNtB*_4Slot2of)
*(.text.*_RNvMs_NtNtC*_10flakehouse4game5tilesINtB*_9TileIndexKj24_E6relinkB*_)
*(.text.*_RNvXs_NtNtC*_10flakehouse7screens5titleNtB*_4DemoNtNtB*_6screen6Screen4draw)
. += 16;
*(.text.*_RNvNtNtNtC*_10flakehouse3bot5rival6errand15mark_bad_ground)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks10reflection11draw_shards)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns11pepper_mill11PEPPER_MILL0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_3gun3GunEE9call_onceB*_)
. += 16;
*(.text.*_RNvNtNtC*_10flakehouse5scene5crowd6submit)
*(.text.*_RNvNtNtNtC*_10flakehouse4game4guns10reflection11throw_shard)
*(.text.*_RNCNvNtNtC*_10flakehouse5scene5signs4draws3_0B*_)
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtB*_6filter6FilterINtNtNtB*_7sources7from_fn6FromFnNCNvMs_NtC*_4maze5modelNtB*_4Maze9positions0ENCNvMNtB*_5linksB*_12linked_edgess0_0ENCB*_s_0ENtNtNtB*_6traits8iterator8Iterator8try_folduNCINvNvMsg_NtB*_7flattenINtB*_13FlattenCompatppE13iter_try_fold7flattenATNtNtB*_4grid8PositionNtB*_4SideEj2_uINtNtNtB*_3ops12control_flow11ControlFlowTB*_B*_NtNtB*_3row4LinkEENCINvNvXsi_B*_B*_B*_8try_fold7flattenINtNtNtB*_5array4iter8IntoIterB*_KB*_EuB*_NCINvNvB*_8find_map5checkB*_B*_QNCB*_0E0E0E0B*_EB*_)
. += 8;
*(.text.*_RNvMNtNtNtC*_10flakehouse3bot5rival4eyesNtB*_4Eyes15look_for_flakes)
*(.text.*_RNvMNtC*_4maze5routeNtB*_9Distances9next_step)
*(.text.*_RNvNtNtC*_10flakehouse5scene11silhouettes6charge)
*(.text.*_RNvMNtNtC*_10flakehouse7session12custom_mazesNtB*_11CustomMazes9take_step)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns3gun6TURRETs3_0INtNtNtC*_4core3ops8function6FnOnceTQNtB*_3GunRNtNtB*_4blow3HithQNtNtB*_6events6EventsEE9call_onceB*_)
. += 24;
*(.text.*_RNvNtNtC*_6n64kit5sound3bus11start_voice)
*(.text.*_RNvMNtNtC*_10flakehouse7screens5cardsNtB*_4Card5write)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks7charger5paint)
*(.text.*_RINvMs0_NtC*_6n64kit6canvasNtB*_6Canvas9paragraphNtNtNtC*_10flakehouse9interface6canvas3PenEB*_)
*(.text.*_RNvMNtNtC*_10flakehouse7session5roundNtB*_5Round4tune)
*(.text.*_RINvNtNtNtNtC*_4core5slice4sort6shared9smallsort11insert_tailhNCINvMB*_Sh26select_nth_unstable_by_keylNCNvMs0_NtNtC*_10flakehouse5scene7visibleNtB*_7Visible26put_nearest_troopers_first0E0EB*_)
*(.text.*_RNvMNtNtC*_10flakehouse4game5holesNtB*_5Grids13count_between)
*(.text.*_RNvXs1_NtNtNtC*_4core3ops8function5implsQNCNvMNtC*_4maze5linksNtNtB*_5model4Maze12linked_edges0INtB*_5FnMutTTNtNtB*_4grid8PositionNtB*_4SideEEE8call_mutB*_)
*(.text.*_RNvNtNtC*_10flakehouse5scene5signs6submit)
*(.text.*_RNvNtC*_7archive6layout4word)
*(.text.*_RNvNtNtC*_3n648graphics5queue11on_rdp_done)
*(.text.*_RNSNvYNCNvNtNtNtC*_10flakehouse5scene5looks5wafer4flats1_0INtNtNtC*_4core3ops8function6FnOnceTjEE9call_once6vtableB*_)
*(.text.*_RNCNvNtNtC*_10flakehouse5scene6ground9draw_mist0B*_)
. += 32;
*(.text.*_RNvNtNtNtC*_10flakehouse3bot5rival4feet7is_open)
*(.text.*_RNvXsU_NtNtC*_4core3fmt3numhNtB*_5Debug3fmt)
*(.text.*_RNvNtNtC*_10flakehouse5scene4hero6submit)
*(.text.*_RINvMNtNtC*_6n64kit4save4copyNtB*_8SaveCopy6decodeNtNtNtC*_10flakehouse4save4data8SaveDataEC*_10flakehouse)
. += 8;
*(.text.*_RNvNtNtC*_10flakehouse5scene6ground10draw_grids)
*(.text.*_RNvMs_NtC*_4maze8cell_setNtB*_4Ways13flood_on_foot)
*(.text.*_RNvNtNtNtC*_10flakehouse3bot5rival5guard17against_a_sweeper)
*(.text.*_RNvMs0_NtC*_7archive4readNtB*_5Entry5check)
*(.text.*_RNvMNtNtC*_3rdp8geometry7encoderNtB*_7Encoder8set_view)
. += 48;
*(.text.*_RNvYNCNvNtNtC*_10flakehouse5scene7visible6gathers_0INtNtNtC*_4core3ops8function6FnOnceTQNtB*_7VisibleRNtNtNtB*_4game5world5WorldRNtNtB*_4view10PlayerViewEE9call_onceB*_)
*(.text.*_RNvMNtC*_3n648graphicsNtB*_8Graphics6gauges)
. += 16;
*(.text.*_RNCNvNtNtC*_10flakehouse5scene6ground4draws1_0B*_)
*(.text.*_RNvMs_NtC*_8heapless3vecINtB*_8VecInnerNtNtNtC*_10flakehouse7session5party4SeatjINtNtB*_7storage15VecStorageInnerAINtNtNtC*_4core3mem12maybe_uninit11MaybeUninitB*_Ej4_EE6removeB*_)
*(.text.*_RNvXs_NtNtC*_10flakehouse7screens4playNtB*_7PlayingNtNtB*_6screen6Screen4draw)
*(.text.*_RNvXsZ_NtNtC*_4core3fmt3numjNtB*_5Debug3fmt.122)
*(.text.*_RNvMNtC*_10flakehouse5soundNtB*_5Sound10play_music)
*(.text.*_RNvXs0_NtNtNtC*_10flakehouse4game4toys5beamsNtB*_5BeamsNtNtB*_3toy3Toy5reset)
. += 48;
*(.text.*_RNvNtNtC*_10flakehouse3bot9navigator8is_ferry)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene8backdrop5rules4play)
*(.text.disable_interrupts)
. += 16;
*(.text.*_RNvNtNtC*_3n645audio4ring9on_queued)
*(.text.*_RNvMs1_NtNtC*_4core3fmt8buildersNtB*_11DebugStruct6finish)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks6spring4find)
*(.text.*_RNvMs_NtNtC*_10flakehouse4game8troopersNtB*_8Troopers3act)
. += 16;
*(.text.*_RNCNvNtNtC*_10flakehouse5scene5signs4draws1_0B*_)
. += 80;
*(.text.*_RNvXs1_NtNtNtC*_4core3ops8function5implsQNCNvNtNtC*_10flakehouse4game5burns4burns3_0INtB*_5FnMutTRTNtNtB*_6bodies3WhoNtNtB*_5units5PointEEE8call_mutB*_)
. += 32;
*(.text.*_RNCNvNtNtC*_10flakehouse5scene6ground10draw_grids0B*_)
. += 16;
*(.text.*_RNvNtNtC*_10flakehouse5scene5party11draw_prizes)
. += 16;
*(.text.*_RNvNtNtC*_10flakehouse5scene6decals6charge)
*(.text.*_RNvNtNtNtC*_10flakehouse3bot5rival5ghost5haunt)
*(.text.*_RNvNtNtC*_10flakehouse5scene6prizes12paint_flakes)
*(.text.*_RNvNtC*_3n645fault4stop)
*(.text.*_RNvXs_NtNtNtC*_10flakehouse4game4toys7glassesNtB*_7GlassesNtNtB*_3toy3Toy3act)
. += 8;
*(.text.*_RNvNtNtC*_10flakehouse5scene5props6submit)
. += 72;
*(.text.*_RNvMNtNtC*_10flakehouse4game9collisionNtB*_5Walls5renew)
. += 72;
*(.text.*_RNvMs_NtNtNtC*_10flakehouse4game4toys5beamsNtB*_5Beams5trace)
*(.text.*_RNvMs5_NtNtNtC*_4core3fmt3num3impt10__fmt_inner)
*(.text.*_RNvMNtNtNtC*_10flakehouse4game4toys5beamsNtB*_4Beam6leg_at)
. += 24;
*(.text.*_RNvNtNtNtC*_10flakehouse3bot5rival5guard13against_beams)
*(.text.*_RNvXs_NtNtC*_10flakehouse7screens6arenasNtB*_6ArenasNtNtB*_6screen6Screen4tick)
. += 40;
*(.text.*_RNvMs1_NtC*_4maze3rayNtB*_3Ray6onward)
*(.text.*_RNvXNtNtC*_10flakehouse7screens11how_to_playNtB*_9HowToPlayNtNtB*_6screen6Screen4draw)
*(.text.*_RNvXs_NtNtNtC*_10flakehouse4game4toys6wafersNtB*_6WafersNtNtB*_3toy3Toy3act)
*(.text.*_RINvNtNtNtC*_4core5slice4sort6select9max_indexhNCINvMB*_Sh26select_nth_unstable_by_keylNCNvMs0_NtNtC*_10flakehouse5scene7visibleNtB*_7Visible26put_nearest_troopers_first0E0EB*_)
*(.text.*_RNvXs1_NtNtNtC*_4core3ops8function5implsQNCINvNvNtNtNtNtB*_4iter6traits8iterator8Iterator3any5checkNtNtNtC*_10flakehouse4game5units6Point3NCNvNtNtB*_3hud4hint6coverss2_0E0INtB*_5FnMutTuB*_EE8call_mutB*_)
*(.text.*_RINvXs5_NtNtC*_8postcard3ser10serializerQINtB*_10SerializerNtNtNtC*_10flakehouse4game4hash8ChecksumENtNtC*_10serde_core3ser15SerializeStruct15serialize_fieldINtNtC*_4core6option6OptionmEEB*_)
*(.text.*_RNvNtC*_3n645alarm9set_timer)
. += 96;
*(.text.*_RNvMs_NtNtC*_10flakehouse5scene4poseNtB*_4Pose9in_motion)
. += 32;
*(.text.*_RNvMsa_NtC*_4core3fmtNtB*_9Formatter3pad)
. += 24;
*(.text.*_RNvMNtNtC*_10flakehouse5scene5crowdNtB*_7Marcher2of)
*(.text.*_RNvMNtNtC*_10flakehouse4game5shotsNtB*_5Shots6launch)
*(.text.*_RNvMs_NtC*_7archive4readNtB*_9Directory4open)
*(.text.*_RINvMNtNtC*_10flakehouse6script7commandNtB*_5Words6numbermEB*_)
*(.text.*_RNvXs_NtNtNtC*_10flakehouse4game4toys13golden_flakesNtB*_12GoldenFlakesNtNtB*_3toy3Toy5reset)
*(.text.*_RNvMNtNtC*_10flakehouse9interface6gaugesNtB*_10FrameCosts7include)
. += 56;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene7mirrors7showing4find)
. += 16;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks10checkpoint5paint)
. += 24;
*(.text.*_RNvNtC*_3n643rsp4load)
. += 8;
*(.text.enable_interrupts)
*(.text.*_RNvXs9_NtNtC*_4core3str5errorNtB*_9Utf8ErrorNtNtB*_3fmt5Debug3fmt)
*(.text.*_RNvNtC*_3n644boot10on_retrace)
*(.text.*_RNvMNtNtC*_10flakehouse6script9gatheringNtB*_9Gathering4pads)
*(.text.*_RNvMs_NtNtC*_10flakehouse4game5tilesINtB*_9TileIndexKj24_E6removeB*_)
. += 8;
*(.text.*_RNvNtNtNtC*_10flakehouse4game4toys6hedges9middle_of)
. += 72;
*(.text.*_RNvMs_NtNtC*_10flakehouse4game6cameraNtB*_6Camera9away_from)
*(.text.*_RNCNvMNtNtC*_3n645fault6screenNtB*_10TextScreen16show_through_rdps1_0B*_)
*(.text.*_RNvMNtNtC*_10flakehouse4game4gunsNtB*_4Guns3act)
. += 80;
*(.text.*_RNvNtNtC*_10flakehouse5scene5walls6charge)
. += 80;
*(.text.*_RNvNtNtC*_10flakehouse5scene6pieces6submit)
. += 80;
*(.text.*_RNvNtNtNtC*_10flakehouse4game4guns11waffle_iron7conduct)
*(.text.*_RINvNtNtC*_4core4iter8adapters11try_processINtNtB*_3map3MapINtNtB*_6filter6FilterINtNtNtB*_3str4iter5SplitcENCNvNtNtC*_10flakehouse6script7command7buttons0ENvMsx_NvNtC*_6joybus3pad1__NtB*_7Buttons9from_nameEB*_INtNtB*_6option6OptionNtNtB*_7convert10InfallibleENCINvXsI_B*_IB*_B*_EINtNtNtB*_6traits7collect12FromIteratorB*_E9from_iterB*_E0B*_EB*_)
*(.text.*_RNvXs0_NtNtC*_10flakehouse4game6playerNtB*_7PlayersNtNtB*_4hits7Targets5carry)
*(.text.*_RINvNtNtNtC*_4core5slice4sort6select10median_idxhNCINvMB*_Sh26select_nth_unstable_by_keylNCNvMs0_NtNtC*_10flakehouse5scene7visibleNtB*_7Visible26put_nearest_troopers_first0E0EB*_)
*(.text.*_RNvXs_NtNtNtC*_10flakehouse4game4toys13golden_flakesNtB*_12GoldenFlakesNtNtB*_3toy3Toy3act)
. += 32;
*(.text.*_RNvMNtNtC*_10flakehouse3hud4hintNtB*_4Hint4draw)
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtB*_9map_while8MapWhileINtNtNtB*_5array4iter8IntoIterINtNtB*_6option6OptionNtNtC*_4maze5kinds5ThingEKj3_ENCNvMNtB*_4cellNtB*_4Cell6things0ENCNCNvMs_NtB*_5modelNtB*_4Maze6thingss_00ENtNtNtB*_6traits8iterator8Iterator4foldjQNCINvNtB*_6filter11filter_foldTNtNtB*_4grid8PositionB*_EjNCNvB*_9places_of0NCINvB*_8map_foldB*_B*_jNCB*_s_0NCNvYIB*_INtB*_6FilterINtNtB*_7flatten7FlatMapIB*_INtNtNtB*_7sources7from_fn6FromFnNCNvB*_9positions0ENCB*_0EB*_NCB*_s_0EB*_EB*_EB*_5count0E0E0EB*_)
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtB*_6filter6FilterINtNtNtB*_3ops5range5RangejENCNvMNtNtNtC*_10flakehouse4game5modes9standingsNtB*_9Standings5sides0ENCB*_s_0ENtNtNtB*_6traits8iterator8Iterator4foldjNCNvYB*_B*_5count0EB*_)
*(.text.*_RNvNtNtC*_3n648graphics5queue8end_hold)
*(.text.*_RNvNtNtC*_10flakehouse5scene6decals7warning)
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtB*_9map_while8MapWhileINtNtNtB*_5array4iter8IntoIterINtNtB*_6option6OptionNtNtC*_4maze5kinds5ThingEKj3_ENCNvMNtB*_4cellNtB*_4Cell6things0ENCNCNvMs_NtB*_5modelNtB*_4Maze6thingss_00ENtNtNtB*_6traits8iterator8Iterator8try_folduQNCINvNvB*_8find_map5checkTNtNtB*_4grid8PositionB*_ETB*_NtNtB*_3row4LinkEQNCNvMs_NtB*_7glassesB*_10each_glass0E0INtNtNtB*_3ops12control_flow11ControlFlowB*_EEB*_)
*(.text.*_RNvMNtC*_10flakehouse5sceneNtB*_5Scene5shows)
*(.text.*_RNvNtNtC*_10flakehouse3hud4tags4draw)
*(.text.*_RNvMs_NtNtC*_10flakehouse4game10corn_flakeNtB*_6Flakes4none)
*(.text.*_RNvMNtNtC*_6n64kit5sound6playerNtB*_11SoundPlayer4play)
*(.text.*_RNvMs_NtNtNtC*_10flakehouse4game8chargers3runNtB*_3Run5go_on)
. += 8;
*(.text.*_RNvMs_NtC*_3rdp9draw_listNtB*_8DrawList10fill_depth)
. += 56;
*(.text.*_RNvNtC*_3n643rsp6cycles)
*(.text.*_RINvMNtC*_3n648graphicsNtB*_8Graphics12write_assetsuNCNvC*_10flakehouse4main0EB*_)
*(.text.*_RNvNtNtC*_10flakehouse5scene5patch10draw_patch)
. += 32;
*(.text.*_RNvMs_NtNtC*_10flakehouse4game5tilesINtB*_9TileIndexKja8_E6removeB*_)
*(.text.*_RNvNtNtC*_10flakehouse3hud7markers12draw_errands)
*(.text.*_RNvNtNtNtC*_10flakehouse3bot5rival6attack7on_foes)
. += 64;
*(.text.*_RNvNtNtC*_10flakehouse4game5spoon11is_in_front)
. += 8;
*(.text.*_RNCNvNtNtNtC*_10flakehouse5scene5looks5wafer4flats8_0B*_)
*(.text.*_RNvXs2_NtNtNtC*_4core3ops8function5implsQNCNCNvMs_NtC*_4maze8playableNtNtB*_5model4Maze11check_links0s_0INtB*_6FnOnceTTNtNtB*_4grid8PositionNtNtB*_3row4LinkEEE9call_onceB*_)
*(.text.*_RNvXs0_NtNtC*_10flakehouse4game8troopersNtB*_8TroopersNtNtB*_4hits7Targets3hit)
*(.text.*_RNvMNtNtC*_10flakehouse4game5worldNtB*_5World11troopers_in)
*(.text.*_RNvNtNtC*_10flakehouse5scene5crowd6charge)
. += 16;
*(.text.*_RNvMNtC*_10flakehouse5sceneNtB*_5Scene13choose_detail)
*(.text.*_RNvMNtC*_3n648graphicsNtB*_8Graphics5begin)
. += 56;
*(.text.*_RNvMs_NtNtC*_10flakehouse7session5partyNtB*_5Party7reclaim)
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtNtB*_3ops5range5RangehENCNCNvMNtC*_4maze5edgesNtB*_5Edges6placess0_00ENtNtNtB*_6traits8iterator8Iterator8try_folduQNCINvB*_12map_try_foldNtNtB*_4grid8PositionATB*_NtB*_4SideEj2_uINtNtB*_12control_flow11ControlFlowuENCB*_s1_0NCINvNvMsg_NtB*_7flattenINtB*_13FlattenCompatppE13iter_try_fold7flattenB*_uB*_NCINvNvXsi_B*_B*_B*_8try_fold7flattenINtNtNtB*_5array4iter8IntoIterB*_KB*_EuB*_NCINvNvB*_3any5checkB*_NCNvXs_NtNtNtC*_10flakehouse4game4toys6hedgesNtB*_6HedgesNtNtB*_3toy3Toy5reset0E0E0E0E0B*_EB*_)
*(.text.*_RNvMs0_NtNtC*_10flakehouse5scene7visibleNtB*_7Visible15gather_troopers)
*(.text.*_RNvMNtNtC*_10flakehouse7screens5cardsNtB*_4Card5label)
*(.text.*_RNCNvNtNtC*_10flakehouse5scene6prizes9draw_mats0B*_)
*(.text.*_RNvNtC*_3n645fault17microcode_not_run)
*(.text.*_RNCNvNtNtNtC*_10flakehouse5scene5looks5wafer4flats7_0B*_)
*(.text.*_RNvMNtNtC*_10flakehouse6stages6medalsNtB*_6Medals9earned_in)
*(.text.*_RNvNtNtC*_10flakehouse5scene6ground4draw)
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtB*_6filter6FilterINtNtNtB*_7sources7from_fn6FromFnNCNvMs_NtC*_4maze5modelNtB*_4Maze9positions0ENCNvB*_6things0ENCB*_s_0ENtNtNtB*_6traits8iterator8Iterator4folduNCINvNvMsg_NtB*_7flattenINtB*_13FlattenCompatppE9iter_fold7flattenIB*_INtNtB*_9map_while8MapWhileINtNtNtB*_5array4iter8IntoIterINtNtB*_6option6OptionNtNtB*_5kinds5ThingEKj3_ENCNvMNtB*_4cellNtB*_4Cell6things0ENCNCB*_s_00EuNCINvNvXsi_B*_B*_B*_4fold7flattenB*_uNCINvNvB*_8for_each4callTNtNtB*_4grid8PositionB*_ENCNvB*_6census0E0E0E0EB*_)
*(.text.*_RNvNtNtC*_10flakehouse4game5spoon11is_in_reach)
*(.text.*_RNvMs_NtC*_3rdp9draw_listNtB*_8DrawList9rectangle)
*(.text.*_RNvMs0_NtNtC*_10flakehouse4game6bodiesNtB*_6Bodies10is_trodden)
*(.text.*_RNvXNtNtC*_10flakehouse7screens5tallyNtB*_5TallyNtNtB*_6screen6Screen4draw)
*(.text.*_RNvXs_NtNtC*_10flakehouse7screens5lobbyNtB*_5LobbyNtNtB*_6screen6Screen8backdrop)
*(.text.*_RNvMNtNtNtC*_10flakehouse4game5shots4shotNtB*_4Shot6centre)
*(.text.*_RNvXs1g_NtC*_4core3fmtRjNtB*_5Debug3fmtB*_)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns3gun6TURRETs_0INtNtNtC*_4core3ops8function6FnOnceTQNtB*_3GunQNtNtB*_5shots5ShotsQNtNtB*_6events6EventsEE9call_onceB*_)
. += 24;
*(.text.*_RNvNtNtNtC*_10flakehouse4game4guns11waffle_iron6attack)
*(.text.*_RINvXs_NtNtNtC*_4core4iter8adapters5chainINtB*_5ChainIB*_INtNtNtB*_5slice4iter4IterNtNtNtC*_10flakehouse6stages9catalogue5StageEB*_EB*_ENtNtNtB*_6traits8iterator8Iterator4foldTjjENCINvNtB*_6filter11filter_foldRB*_B*_NCNvMs_B*_NtB*_4Tour6stages0NCINvMs_NtNtB*_4save4dataNtB*_8SaveData6prizesINtB*_6FilterB*_B*_EE0E0EB*_)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks4bowl4find)
. += 16;
*(.text.*_RNvNtNtC*_10flakehouse4game3aim9sight_toy)
. += 16;
*(.text.*_RNvMs_NtNtC*_10flakehouse4game5tilesINtB*_9TileIndexKj100_E6removeB*_)
. += 8;
*(.text.*_RNvMNtC*_10flakehouse6scriptNtB*_6Script4play)
*(.text.*_RNvMs2_NtNtC*_10flakehouse9interface6canvasNtB*_6Canvas5title)
*(.text.*_RNvYNtNtNtNtC*_10flakehouse4game4toys11checkpoints11CheckpointsNtNtB*_3toy3Toy6struckB*_)
. += 24;
*(.text.*_RNvXsd_NtNtNtC*_4core3fmt3num3impjNtB*_7Display3fmt)
*(.text.*_RNvNtNtC*_10flakehouse7screens5cards8tie_line)
*(.text.*_RNvNtNtC*_3n645audio4ring11claim_block)
*(.text.*_RNvMs_NtNtC*_10flakehouse7session5partyNtB*_5Party9add_rival)
*(.text.*_RNvNtNtNtC*_10flakehouse3bot5rival4eyes4view)
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtB*_9map_while8MapWhileINtNtNtB*_5array4iter8IntoIterINtNtB*_6option6OptionNtNtC*_4maze5kinds5ThingEKj3_ENCNvMNtB*_4cellNtB*_4Cell6things0ENCNCNvMs_NtB*_5modelNtB*_4Maze6thingss_00ENtNtNtB*_6traits8iterator8Iterator8try_folduQNCINvNvB*_4find5checkTNtNtB*_4grid8PositionB*_EQNCNvB*_9places_of0E0INtNtNtB*_3ops12control_flow11ControlFlowB*_EEB*_)
*(.text.*_RNvNtC*_3n643rsp5start)
*(.text.*_RNCNvMNtNtC*_4maze8generate7furnishNtB*_4Site10place_guns0B*_)
. += 16;
*(.text.*_RNvNtNtNtC*_10flakehouse4game4guns15shielded_turret7advance)
*(.text.*_RNvXs5_NtC*_10flakehouse6replayNtB*_11ReplayErrorNtNtC*_4core3fmt5Debug3fmt)
*(.text.*_RNvMNtNtC*_10flakehouse4game8troopersNtB*_7Trooper7recover)
*(.text.*_RNvMNtNtC*_10flakehouse4game8troopersNtB*_7Trooper5steer)
*(.text.*_RINvXs_NtNtNtC*_4core4iter8adapters7step_byINtB*_6StepByINtNtNtB*_3ops5range5RangejEENtNtNtB*_6traits8iterator8Iterator8try_folduNCINvNtB*_3map12map_try_foldjjuINtNtB*_12control_flow11ControlFlowjENCNvMNtC*_3n645faultNtB*_8Location7callers0NCINvNvB*_4find5checkjQNCB*_s_0E0E0B*_EB*_)
*(.text.*_RNvMNtNtC*_10flakehouse5scene5spoonNtB*_4Held3new)
. += 32;
*(.text.*_RNCNvNtNtC*_10flakehouse5scene6ground4draws0_0B*_)
*(.text.*_RINvNtNtNtC*_4core5slice4sort6select9min_indexhNCINvMB*_Sh26select_nth_unstable_by_keylNCNvMs0_NtNtC*_10flakehouse5scene7visibleNtB*_7Visible26put_nearest_troopers_first0E0EB*_)
*(.text.*_RNvNtC*_10flakehouse3hud11draw_counts)
*(.text.*_RINvMNtNtC*_10flakehouse7screens4menuNtB*_4Menu9draw_rowsNtNtB*_6action6ActionEB*_)
*(.text.*_RINvXs_NtNtNtC*_4core4iter8adapters6copiedINtB*_6CopiedINtNtNtB*_5slice4iter4IterhEENtNtNtB*_6traits8iterator8Iterator8try_folduNCINvNvB*_4find5checkhQNCNvNtNtNtC*_10flakehouse5scene7mirrors7showing15troopers_before0E0INtNtNtB*_3ops12control_flow11ControlFlowhEEB*_)
*(.text.*_RNvXs_NtNtC*_10flakehouse7screens5lobbyNtB*_5LobbyNtNtB*_6screen6Screen4tick)
. += 56;
*(.text.*_RNvMs6_NtNtC*_3rdp8geometry6matrixNtB*_6Matrix5pitch)
*(.text.*_RNvYNCNvNtNtC*_10flakehouse6script6drills6DRILLSs5_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtC*_3rdp9draw_list8DrawListEE9call_onceB*_)
*(.text.*_RNvNtNtC*_10flakehouse5scene4guns5paint)
*(.text.*_RNvMs_NtNtC*_6n64kit5sound5cacheNtB*_10MusicCache10read_ahead)
*(.text.*_RNvNtC*_3n646serial8on_alarm)
. += 16;
*(.text.*_RNvMs_NtNtC*_10flakehouse4game6cameraNtB*_6Camera5reach)
*(.text.*_RNvXs1g_NtC*_4core3fmtRNtNtC*_4maze4grid8PositionNtB*_5Debug3fmtB*_)
*(.text.*_RNCNvNtNtNtC*_10flakehouse5scene5looks4door4flats_0B*_)
. += 32;
*(.text.*_RNvXs0_NtNtC*_10flakehouse4game8troopersNtB*_8TroopersNtNtB*_4hits7Targets5carry)
*(.text.*_RNvXs4_NtC*_4maze8rom_formNtB*_11DecodeErrorNtNtC*_4core3fmt5Debug3fmt)
*(.text.*_RNvMNtNtC*_10flakehouse5scene4viewNtB*_10PlayerView10area_round)
. += 64;
*(.text.*_RNvXs_NtNtC*_10flakehouse4game6combatNtB*_10CombatantsNtNtB*_4hits7Targets5carry)
*(.text.*_RINvMNtC*_4maze5routeNtB*_9Distances5floodINtNtNtNtC*_4core4iter8adapters10filter_map9FilterMapINtNtB*_6filter6FilterINtNtNtB*_5array4iter8IntoIterNtNtB*_4grid4SideKj4_ENCNvMs_NtB*_5modelNtB*_4Maze5exits0ENCB*_s_0EANtB*_8Positionj1_NCINvB*_3newB*_E0EB*_)
. += 32;
*(.text.*_RNvNtNtNtC*_10flakehouse4game4guns14great_fortress10pellets_of)
*(.text.*_RNvMs_NtNtC*_10flakehouse4game10corn_flakeNtB*_6Flakes5serve)
*(.text.*_RNvNtNtC*_10flakehouse4game4guns16players_in_range)
*(.text.*_RNvNtNtNtC*_10flakehouse4game4guns11pepper_mill4harm)
*(.text.*_RNvXsb_NtC*_8heapless6stringINtB*_11StringInnerjINtNtNtB*_3vec7storage15VecStorageInnerAINtNtNtC*_4core3mem12maybe_uninit11MaybeUninithEj20_EENtNtB*_3fmt7Display3fmtC*_10flakehouse)
. += 16;
*(.text.__display_callback)
*(.text.*_RNvYNCNvNtNtC*_10flakehouse6script6drills6DRILLSs6_0INtNtNtC*_4core3ops8function6FnOnceTQNtNtC*_3rdp9draw_list8DrawListEE9call_onceB*_)
. += 8;
*(.text.*_RNvNtNtC*_10flakehouse4game5spoon4swat)
*(.text.*_RNvNtNtC*_3n645audio4ring7silence)
*(.text.*_RNvMNtNtC*_10flakehouse3bot5rivalNtB*_5Rival5steer)
*(.text.*_RINvXNvNtNtC*_10flakehouse4game5holes1__NtB*_5GridsNtNtC*_10serde_core3ser9Serialize9serializeQINtNtNtC*_8postcard3ser10serializer10SerializerNtNtB*_4hash8ChecksumEEB*_)
*(.text.*_RNvNtNtC*_10flakehouse3bot5fight5hedge)
*(.text.*_RNvXs_NtNtC*_10flakehouse7screens5pauseNtB*_5PauseNtNtB*_6screen6Screen4draw)
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtNtB*_5slice4iter4IterNtNtNtC*_10flakehouse6stages9catalogue5StageENCINvNvXs1_NtB*_6filterINtB*_6FilterppENtNtNtB*_6traits8iterator8Iterator5count8to_usizeRB*_NCNCNvMNtNtB*_7screens8cup_menuNtB*_7CupMenu11explanations_00E0EB*_4foldjNCINvXsK_NtB*_5accumjNtB*_3Sum3sumB*_E0EB*_)
. += 8;
*(.text.*_RNvNtNtC*_10flakehouse5scene6decals18draw_small_shadows)
*(.text.*_RNvMs0_NtNtC*_3rdp8geometry5stateNtB*_8ViewRows6unpack)
*(.text.*_RNvNtC*_3n646serial11on_transfer)
*(.text.*_RNvXs1_NtNtNtC*_4core3ops8function5implsQNCINvNtNtNtB*_4iter8adapters6filter15filter_try_foldTNtNtC*_4maze4grid8PositionNtB*_4SideEuINtNtB*_12control_flow11ControlFlowuENCNvNtNtNtC*_10flakehouse4game8chargers9stag_king10mirrors_of0NCINvNvNtNtNtB*_6traits8iterator8Iterator3any5checkB*_NCNvB*_4mend0E0E0INtB*_5FnMutTuB*_EE8call_mutB*_)
*(.text.*_RNCNvNtNtC*_10flakehouse5scene5signs4draws_0B*_)
. += 72;
*(.text.*_RNCNvNtNtNtC*_10flakehouse5scene5looks7sweeper4flats_0B*_)
*(.text.*_RNvC*_7___rustc17rust_begin_unwind)
*(.text.*_RNvNtNtC*_10flakehouse5scene5party6charge)
. += 64;
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns4lamp4LAMPs_0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_3gun3GunNtNtB*_5units5PointEE9call_onceB*_)
. += 24;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks4door4find)
. += 16;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks7sweeper4find)
*(.text.*_RNvNtNtC*_10flakehouse3bot5fight14stands_against)
. += 24;
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns14great_fortress14GREAT_FORTRESS0INtNtNtC*_4core3ops8function6FnOnceTNtNtB*_5angle5AngleEE9call_onceB*_)
*(.text.*_RINvMs1_NtNtC*_4core3fmt8buildersNtB*_11DebugStruct10field_withNCNvB*_5field0EB*_)
*(.text.*_RNvNtNtC*_10flakehouse5scene4hero6charge)
*(.text.*_RNvXs1g_NtC*_4core3fmtRNtNtC*_4maze5kinds5FloorNtB*_5Debug3fmtB*_)
*(.text.*_RNvMs_NtC*_3rdp9draw_listNtB*_8DrawList9load_anew)
*(.text.*_RNvMs_NtNtC*_10flakehouse7session5partyNtB*_5Party6heroes)
*(.text.*_RNvXs1_NtNtNtC*_4core3ops8function5implsQNCNvNtNtNtC*_10flakehouse5scene5looks7sweeper7lengths0INtB*_5FnMutTlEE8call_mutB*_)
*(.text.*_RNvMs_NtNtC*_10flakehouse7session5partyNtB*_5Party7release)
. += 8;
*(.text.*_RINvMNtNtC*_10flakehouse5scene11wall_searchNtB*_7Corners10find_wallsKb0_EB*_)
*(.text.*_RINvMs2_NtNtC*_4core3fmt8buildersNtB*_10DebugTuple10field_withNCNvB*_5field0EB*_)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks4rail5paint)
*(.text.*_RNvNtNtC*_10flakehouse7screens3map9draw_with)
*(.text.*_RNvNtC*_3n644boot5start)
*(.text.*_RNvMs_NtNtC*_10flakehouse5scene5bandsNtB*_5Bands8of_thing)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene8backdrop3set14falling_flakes)
. += 16;
*(.text.*_RNvMs0_NtNtC*_10flakehouse5scene7visibleNtB*_7Visible14gather_mirrors)
. += 32;
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks4sign4find)
*(.text.*_RNvMs0_NtNtC*_10flakehouse6stages9catalogueNtB*_5Stage6number)
*(.text.*_RNvMs_NtNtC*_10flakehouse5scene7effectsNtB*_5Brush5motes)
. += 16;
*(.text.*_RNvNtC*_4core3fmt5write)
*(.text.*_RNvXs_NtNtNtC*_4core4iter8adapters5chainINtB*_5ChainIB*_INtNtB*_3map3MapINtNtNtB*_3ops5range5RangehENCNvMNtC*_4maze5edgesNtB*_5Edges6places0EIB*_B*_NCB*_s_0EEINtNtB*_7flatten7FlatMapIB*_B*_IB*_B*_NCNCB*_s0_00ENCB*_s0_0EATNtNtB*_4grid8PositionNtB*_4SideEj2_NCB*_s1_0EENtNtNtB*_6traits8iterator8Iterator4nextB*_)
*(.text.display_show)
*(.text.*_RNvNtC*_3n649exception7install)
*(.text.*_RNvNtC*_10flakehouse3hud10draw_below)
. += 96;
*(.text.*_RNCNvNtNtNtC*_10flakehouse5scene5looks15standing_mirror4flats_0B*_)
*(.text.*_RNvMNtC*_10flakehouse3appNtB*_3App7perform)
. += 8;
*(.text.*_RINvNtNtC*_10flakehouse5scene5chart4drawINtNtNtNtC*_4core4iter8adapters3map3MapINtNtNtB*_5slice4iter4IterNtNtB*_6pieces5PieceENCNvMs_B*_NtB*_6Pieces5marks0EEB*_)
*(.text.*_RINvMs_NtC*_3n646memoryINtB*_10StaticCellNtNtNtC*_10flakehouse7console5probe5ProbeE4initNCNvMB*_B*_4find0EB*_)
*(.text.*_RNvXs1_NtNtNtC*_4core3ops8function5implsQNCNvMNtC*_4maze7springsNtNtB*_5model4Maze7springs0INtB*_5FnMutTRNtNtB*_4grid8PositionEE8call_mutB*_)
*(.text.*_RINvMs_NtNtC*_10flakehouse7screens5inputNtB*_8PadInput9hear_onlyNCNvMNtB*_3appNtB*_3App13hear_audiences4_0EB*_)
. += 24;
*(.text.*_RNvMs_NtNtC*_10flakehouse4game10corn_flakeNtB*_6Flakes7in_rect)
. += 56;
*(.text.*_RNvNtNtC*_10flakehouse5scene5props6charge)
*(.text.*_RNvMNtNtC*_10flakehouse7screens4menuNtB*_4Menu8draw_row)
*(.text.*_RNvMNtNtC*_10flakehouse6stages9catalogueNtB*_7StageId5stage)
. += 40;
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns8fortress8FORTRESS0INtNtNtC*_4core3ops8function6FnOnceTNtNtB*_5angle5AngleEE9call_onceB*_)
*(.text.*_RNvNtNtNtC*_10flakehouse5scene5looks4sign5paint)
*(.text.*_RNvNtNtC*_10flakehouse4game3aim6assist)
*(.text.*_RNvNtNtC*_10flakehouse7console9stopwatch4load)
*(.text.*_RNvMs_NtNtC*_10flakehouse5scene4poseNtB*_4Pose8standing)
*(.text.*_RINvNtNtNtC*_10flakehouse5scene8backdrop3set7shadowsATNtNtNtC*_3rdp8geometry6matrix6VectorlEj2_EB*_)
. += 32;
*(.text.*_RNvNtNtC*_10flakehouse5scene5walls13draw_on_floor)
*(.text.*_RNvNtNtC*_10flakehouse7screens5cards6driver)
*(.text.*_RNvNtNtC*_10flakehouse5scene6ground9draw_mist)
*(.text.*_RNvNtC*_10flakehouse3app12draw_warning)
. += 8;
*(.text.*_RNvNtC*_10flakehouse3bot12stick_toward)
*(.text.*_RNvMNtNtC*_10flakehouse4game4duelNtB*_4Duel11choose_next)
*(.text.*_RNvXs_NvNtNtNtNtC*_4core4iter6traits8iterator8Iterator10advance_byINtNtNtB*_7sources10successors10SuccessorsNtNtC*_4maze3ray3RayNCNvMs1_B*_B*_4path0ENtB*_13SpecAdvanceBy15spec_advance_byC*_10flakehouse)
*(.text.*_RNvNtNtNtC*_10flakehouse4game8chargers9stag_king11is_a_target)
*(.text.*_RNCNvNtNtC*_10flakehouse5scene4hero11paint_ghost0B*_)
. += 8;
*(.text.*_RNvNtNtC*_10flakehouse4game3aim9pellet_of)
*(.text.*_RNvXs_NvNtNtNtNtC*_4core4iter6traits8iterator8Iterator10advance_byINtNtNtB*_7sources10successors10SuccessorsNtNtC*_4maze4grid8PositionNCNvMNtB*_6chargeNtNtB*_5model4Maze5scent0ENtB*_13SpecAdvanceBy15spec_advance_byC*_10flakehouse)
. += 16;
*(.text.*_RNvMNtNtC*_3n645audio4ringNtB*_4Ring7missing)
*(.text.*_RINvNtC*_4core6escape14escape_unicodeKja_EB*_)
*(.text.*_RNvMNtNtC*_10flakehouse5scene4viewNtB*_10PlayerView7project)
*(.text.*_RINvXs0_NtNtNtC*_4core4iter8adapters3mapINtB*_3MapINtNtB*_6filter6FilterINtNtNtB*_3ops5range5RangejENCNvMNtNtNtC*_10flakehouse4game5modes9standingsNtB*_9Standings5sides0ENCB*_s_0ENtNtNtB*_6traits8iterator8Iterator4foldjNCINvB*_8map_foldNtB*_8StandingjjNCINvNvXs1_B*_IB*_ppEB*_5count8to_usizeB*_NCNvB*_8place_of0E0NCINvXsK_NtB*_5accumjNtB*_3Sum3sumIB*_B*_B*_EE0E0EB*_)
. += 16;
*(.text.*_RNvMs_NtNtC*_10flakehouse5scene7effectsNtB*_5Brush4halo)
*(.text.*_RNvNtNtC*_10flakehouse6script6drills6strips)
. += 8;
*(.text.*_RNvMNtNtC*_10flakehouse5scene9particlesNtB*_9Particles5throw)
*(.text.*_RNvNtNtNtC*_10flakehouse4game4guns14great_fortress6attack)
*(.text.*_RINvMs_NtNtC*_10flakehouse4save4dataNtB*_8SaveData6prizesINtNtNtNtC*_4core4iter8adapters6filter6FilterINtNtNtB*_5slice4iter4IterNtNtNtB*_6stages9catalogue5StageENCNvMs0_B*_B*_5world0EEB*_)
*(.text.*_RNvXs0_NtNtNtC*_10flakehouse4game4toys5beamsNtB*_5BeamsNtNtB*_3toy3Toy3act)
*(.text.*_RNvXs_NtNtC*_10flakehouse7screens6stagesNtB*_6StagesNtNtB*_6screen6Screen4draw)
*(.text.*_RNvMs0_NtNtC*_10flakehouse4save7recordsNtB*_7Records5enter)
. += 8;
*(.text.*_RNCNvNtNtC*_10flakehouse5scene5walls10draw_plans0B*_)
*(.text.*_RNvMNtNtC*_10flakehouse4game5worldNtB*_5World5clear)
*(.text.*_RNvNtNtC*_10flakehouse5scene6prizes6submit)
*(.text.*_RNvMNtC*_4maze8rom_formNtNtB*_5model4Maze16read_second_form)
*(.text.*_RNvNtC*_10flakehouse3hud11draw_banner)
*(.text.*_RNvYNCNvNtNtNtC*_10flakehouse4game4guns11waffle_iron11WAFFLE_IRONs_0INtNtNtC*_4core3ops8function6FnOnceTRNtNtB*_3gun3GunEE9call_onceB*_)
*(.text.*_RINvMs_NtC*_3n646memoryINtB*_10StaticCellINtNtNtC*_6n64kit5sound5cache10MusicCacheANtB*_4Pagej40_EE4initNvNtC*_10flakehouse5sound11music_cacheEC*_10flakehouse)
*(.text.*_RNvMNtNtC*_10flakehouse4game7framingNtB*_4Lens5frame)
*(.text.*_RNvNtNtNtC*_10flakehouse4game8chargers9stag_king4mend)
*(.text.*_RNvNtNtC*_10flakehouse3bot5fight9attack_on)
*(.text.*_RNvMNtNtC*_10flakehouse4game5fieldNtB*_5Field14grid_by_middle)
