//! Long jobs that can be spread over many frames, on the one thread.
//!
//! A job is an `async fn` that awaits [`yield_now`] after each small piece of work. It waits for
//! nothing else, so it needs no executor.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Ends one step of a job.
pub async fn yield_now() {
    let mut has_yielded = false;
    let poll = |_: &mut Context| match std::mem::replace(&mut has_yielded, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    };
    std::future::poll_fn(poll).await;
}

/// Does all that is left of a job.
pub fn finish<T>(job: impl Future<Output = T>) -> T {
    let mut job = pin!(job);
    loop {
        if let Some(result) = step(job.as_mut()) {
            return result;
        }
    }
}

fn step<T>(job: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match job.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// A job that is done a step at a time, and then holds its result.
pub enum Task<T> {
    Running(Pin<Box<dyn Future<Output = T>>>),
    Done(T),
}

impl<T> Task<T> {
    pub fn new(job: impl Future<Output = T> + 'static) -> Self {
        Self::Running(Box::pin(job))
    }

    pub fn step(&mut self) {
        if let Self::Running(job) = self
            && let Some(result) = step(job.as_mut())
        {
            *self = Self::Done(result);
        }
    }

    pub fn result(&self) -> Option<&T> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }

    pub fn finish(self) -> T {
        match self {
            Self::Running(job) => finish(job),
            Self::Done(result) => result,
        }
    }
}
