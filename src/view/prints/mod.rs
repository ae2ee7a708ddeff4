//! Track prints on the GPU.
