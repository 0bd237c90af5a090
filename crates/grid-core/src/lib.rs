#![doc = include_str!("../README.md")]

mod bits;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod console;
mod draw;
mod error;
mod facade;
#[doc(hidden)]
pub mod internal;
mod map;
mod message;
mod position;
#[cfg(feature = "cli")]
mod problem;
mod route;
mod search;
mod text;

pub use draw::Drawing;
pub use error::{Error, ErrorKind, Place};
pub use position::Position;
pub use route::{Move, Route, Step};
