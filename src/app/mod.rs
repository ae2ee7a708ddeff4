//! Screens, the loop, controls, saves and reloading.
