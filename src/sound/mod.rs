//! Synthesis and mixing. No device: the platform pulls samples from a `Mixer`.
