//! All of Faultline's SQL and migrations.
