#![doc = include_str!("../README.md")]

mod bits;
mod draw;
mod error;
#[doc(hidden)]
pub mod internal;
mod map;
mod message;
mod position;
#[cfg(feature = "cli")]
mod program;
mod route;
mod search;
mod text;

pub use draw::Drawing;
pub use error::{Error, ErrorKind, Place};
pub use position::Position;
pub use route::{Move, Route, Step};
