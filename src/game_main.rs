//! The twelve steps of game main. On each vertical retrace, `main.rs` has steps 1 to 8 run once for
//! each sixtieth of a second that has passed, and then steps 9 to 12 once.

use crate::game::combat::Combatants;
use crate::game::player::control;
use crate::game::{Contest, MAX_PLAYERS, World, burns, camera, spoon};
use crate::scene::Scene;
use joybus::Pad;
use rdp::DrawList;

impl World {
    /// Advances the game by a sixtieth of a second. `pads` is indexed by player. After the outcome
    /// it goes on, with the clock stopped and nobody in danger.
    pub fn tick(&mut self, pads: &[Pad; MAX_PLAYERS]) {
        let Self { players, cameras, flakes, goal, guns, shots, field, .. } = self;
        field.events.0.clear();
        if field.pause > 0 {
            field.pause -= 1;
            return;
        }
        camera::move_all(cameras, pads, players, &guns.all, field); // 1
        control::obey(pads, players, cameras, goal, shots, field); // 2
        players.animate(|player| cameras[player].yaw, field); // 3
        flakes.rock_and_fly(field); // 4
        let unserved = self.contest.next_helping(field).is_some();
        let falling = self.duel.as_ref().is_some_and(|duel| duel.is_ending(&guns.all, field));
        goal.turn(flakes.left.max(unserved.into()), guns.left + u8::from(falling), players, field); // 5
        players.against_maze(field); // 6
        flakes.against_players(players, field); // 7
        self.move_toys_enemies_and_shots(pads);
        let Self { players, cameras, goal, field, .. } = self;
        field.setup.rules().clear_or_game_over(players, cameras, goal, field); // 8
        field.ticks = field.ticks.wrapping_add(1);
    }
}

impl Scene {
    /// Draws every view of the world.
    pub fn draw(&mut self, world: &World, list: &mut DrawList) {
        self.cull(world); // 9
        self.build(world, list); // 10
        self.draw_characters(world); // 11
        self.draw_map(world, list); // 12
    }
}

impl World {
    fn move_toys_enemies_and_shots(&mut self, pads: &[Pad; MAX_PLAYERS]) {
        let Self { players, cameras, flakes, guns, troopers, shots, awake, field, .. } = self;
        let turn = field.ticks as usize % MAX_PLAYERS;
        if let Some(player) = players.get(turn) {
            awake.renew(turn, player.position, cameras[turn].sees_far(), field);
        }
        let all = &mut Combatants { players, guns, troopers, cameras, flakes };
        if field.has_toys {
            self.toys.each().for_each(|toy| toy.act(&self.maze, all, shots, field));
            self.chargers.act(&self.maze, all, shots, field);
        }
        if let Some(duel) = &mut self.duel {
            duel.act(&mut self.toys.beams, all, shots, field);
        }
        all.guns.act(awake.guns(), all.players, shots, field);
        burns::burn(all, field);
        all.troopers.act(&awake.troopers(), all.players, field);
        self.blasts.age();
        for index in field.order_of_play() {
            if let Some(age) = all.players[index].spoon.swing() {
                if age == 0 {
                    spoon::strike(&{ all.players[index] }, shots, all, field);
                }
                spoon::swat(&mut all.players[index], shots, field);
            }
        }
        shots.fly(&mut self.blasts, all, field);
        if !field.has_toys {
            field.strikes.clear();
        }
        while let Some(hit) = field.strikes.pop() {
            self.toys.each().for_each(|toy| toy.struck(&hit, &self.maze, field));
        }
        if !matches!(self.contest, Contest::Plain) && field.is_running() {
            self.contest.act(pads, (&self.maze, &mut self.toys.wafers), all, shots, field);
        }
    }
}
