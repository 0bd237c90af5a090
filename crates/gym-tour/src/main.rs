//! The `gym-tour` program.

fn main() -> std::process::ExitCode {
    gym_tour::cli::main()
}
