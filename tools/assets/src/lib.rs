//! Compiles the assets folder into the game.
