// A double click on Windows opens no console.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    treadwing::app::platform::attach_console();
    treadwing::cli::main()
}
