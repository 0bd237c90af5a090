//! The `sea-route` program.

fn main() -> std::process::ExitCode {
    sea_route::cli::main()
}
