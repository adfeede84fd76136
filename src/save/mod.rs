//! Progress, records and options on the EEPROM.
