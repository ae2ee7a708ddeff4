fn main() -> std::process::ExitCode {
    treadwing::cli::main()
}
