//! Opens the window, and changes it.

use super::platform;
use glam::UVec2;
use macroquad::input;
use macroquad::miniquad::conf::{Conf, Platform};
use macroquad::miniquad::window;
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

#[derive(Debug, thiserror::Error)]
#[error("no display: a window with OpenGL could not be opened (`run` and `check` need none)")]
pub struct NoDisplay;

#[derive(Clone, Copy, Debug, Default)]
pub struct Window {
    /// In pixels, and then fixed. Otherwise the player sizes the window.
    pub exact_size: Option<UVec2>,
    pub initial_size: UVec2,
    pub is_full_screen: bool,
    pub is_antialiased: bool,
    pub has_vsync: bool,
}

impl Window {
    /// Returns the result of `frames`, unless the window was closed first. In a browser it returns
    /// at once, and the frames go on.
    pub fn open<T: 'static>(
        self,
        frames: impl Future<Output = T> + 'static,
    ) -> Result<Option<T>, NoDisplay> {
        // miniquad can only report a missing display by panicking, so panics are
        // kept quiet until the first frame.
        let usual_hook = Rc::new(RefCell::new(Some(panic::take_hook())));
        panic::set_hook(Box::new(|_| {}));
        let result = Rc::new(RefCell::new(None));
        let (hook, slot) = (usual_hook.clone(), result.clone());
        let opened = panic::catch_unwind(AssertUnwindSafe(|| {
            macroquad::Window::from_config(self.conf(), async move {
                if let Some(hook) = hook.take() {
                    panic::set_hook(hook);
                }
                platform::adapt_window();
                slot.replace(Some(frames.await));
            });
        }));
        match opened {
            Ok(()) => Ok(result.take()),
            Err(cause) => {
                panic::set_hook(usual_hook.take().unwrap_or_else(|| panic::resume_unwind(cause)));
                Err(NoDisplay)
            }
        }
    }

    fn conf(self) -> Conf {
        let size = self.exact_size.unwrap_or(self.initial_size).as_ivec2();
        Conf {
            window_title: "Treadwing".into(),
            window_width: size.x,
            window_height: size.y,
            window_resizable: self.exact_size.is_none(),
            high_dpi: self.exact_size.is_none(),
            fullscreen: self.is_full_screen,
            // On Windows miniquad takes 1 as a wish for multisampling.
            sample_count: if self.is_antialiased { 4 } else { i32::from(!cfg!(windows)) },
            icon: Some(crate::view::canvas::window_icon()),
            platform: Platform {
                swap_interval: Some(self.has_vsync.into()),
                linux_wm_class: "treadwing",
                ..Platform::default()
            },
        }
    }
}

/// The window's last requested state, so that only changes are sent to it.
#[derive(Clone, Copy, PartialEq)]
pub struct WindowState {
    pub is_full_screen: bool,
    pub is_grabbing: bool,
    pub shows_cursor: bool,
    pub resolution: f32,
    /// When it is not full screen.
    pub size: UVec2,
}

impl WindowState {
    pub fn change_to(&mut self, wanted: Self) {
        if wanted.is_full_screen != self.is_full_screen {
            window::set_fullscreen(wanted.is_full_screen);
            // On Windows miniquad leaves the window as large as the screen.
            if cfg!(windows) && !wanted.is_full_screen {
                window::set_window_size(wanted.size.x, wanted.size.y);
            }
        }
        if wanted.is_grabbing != self.is_grabbing {
            input::set_cursor_grab(wanted.is_grabbing);
        }
        if wanted.shows_cursor != self.shows_cursor {
            input::show_mouse(wanted.shows_cursor);
        }
        if wanted.resolution != self.resolution {
            platform::set_resolution(wanted.resolution);
        }
        *self = wanted;
    }
}
