//! Reads and writes ROM files: byte order, header, appended data.
