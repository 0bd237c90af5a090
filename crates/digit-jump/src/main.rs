//! The `digit-jump` program.

fn main() -> std::process::ExitCode {
    digit_jump::cli::main()
}
