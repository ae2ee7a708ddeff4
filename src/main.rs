fn main() -> std::process::ExitCode {
    treadwing::app::platform::main()
}
