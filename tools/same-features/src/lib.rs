//! Only its manifest matters. Cargo builds a crate once for each set of features that its dependencies have, so without
//! this the game would be built once for the tests and again for each tool. A feature that is missing here costs only time.
