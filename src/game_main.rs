//! The twelve steps of game main. On each vertical retrace, `main.rs` has steps 1 to 8 run once for
//! each sixtieth of a second that has passed, and then steps 9 to 12 once.

use crate::game::{MAX_PLAYERS, World};
use crate::scene::Scene;
use joybus::Pad;
use rdp::DrawList;

impl World {
    /// Advances the game by a sixtieth of a second. `pads` is indexed by player. After the outcome
    /// it goes on, with the clock stopped and nobody in danger.
    pub fn tick(&mut self, pads: &[Pad; MAX_PLAYERS]) {
        self.forget_events();
        self.move_cameras(pads); // 1
        self.control_players(pads); // 2
        self.animate_players(); // 3
        self.move_flakes(); // 4
        self.turn_goal(); // 5
        self.players_against_maze(); // 6
        self.players_against_flakes(); // 7
        self.move_enemies_and_shots();
        self.clear_or_game_over(); // 8
        self.count_tick();
    }
}

impl Scene {
    /// Draws every view of the world.
    pub fn draw(&mut self, world: &World, list: &mut DrawList) {
        self.cull(world); // 9
        self.build(world, list); // 10
        self.draw_characters(world, list); // 11
        self.draw_map(world, list); // 12
    }
}
