//! Holds display lists to the RDP's rules and models their fill time.
