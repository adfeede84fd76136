//! Turns model files into meshes for the geometry microcode.
