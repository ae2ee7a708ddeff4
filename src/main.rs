fn main() -> std::process::ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return treadwing::cli::main();
    // A page has an address in place of a command line.
    #[cfg(target_arch = "wasm32")]
    return treadwing::app::platform::main();
}
