//! How a caller keeps to a clock that the searches know nothing of.

use std::convert::Infallible;
use std::ops::ControlFlow;

/// Hears, every so often, how much work, in elementary operations, was done since it last heard.
/// If it breaks, the work is dropped.
pub type Checkpoint<'a, B> = &'a mut dyn FnMut(u64) -> ControlFlow<B>;

/// Runs `work` with a checkpoint that never breaks.
#[inline]
pub fn to_the_end<T>(work: impl FnOnce(Checkpoint<Infallible>) -> ControlFlow<Infallible, T>) -> T {
    let ControlFlow::Continue(result) = work(&mut |_| ControlFlow::Continue(()));
    result
}
