//! A PulseAudio server of the test's own, whose null sink is recorded.

use crate::screen::{Process, Screen};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

const SECOND: usize = 48_000;

pub struct Speaker {
    socket: PathBuf,
    _server: Process,
}

impl Speaker {
    pub fn plug_in(screen: &Screen) -> Self {
        let socket = screen.sound_socket();
        let folder = socket.parent().unwrap();
        let mut server = Command::new("pulseaudio");
        server.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]);
        server.args(["-L", "module-null-sink format=float32le rate=48000 norewinds=1", "-L"]);
        server.arg(format!(
            "module-native-protocol-unix auth-anonymous=1 socket={}",
            socket.display()
        ));
        server
            .env_remove("DISPLAY")
            .env("HOME", folder)
            .env("XDG_RUNTIME_DIR", folder)
            .stderr(Stdio::null());
        let _server = Process(server.spawn().expect("pulseaudio"));
        let answers =
            || client("pactl", &socket).arg("info").output().expect("pactl").status.success();
        assert!((0..300).any(|_| {
            std::thread::sleep(Duration::from_millis(100));
            answers()
        }));
        Self { socket, _server }
    }

    /// Waits for three seconds in a row of sound with no longer silence in them than this.
    /// A busy machine may drop some before that.
    pub fn hears_sound(&self, max_gap_milliseconds: usize) {
        let mut recorder = client("parec", &self.socket);
        recorder.args(["-d", "null.monitor", "--format=float32le", "--rate=48000", "--channels=1"]);
        let mut recorder = Process(recorder.stdout(Stdio::piped()).spawn().expect("parec"));
        // Each second's peak, and its longest run of silent samples.
        let mut seconds: Vec<(f32, usize)> = Vec::new();
        let is_good = |&(peak, gap): &(f32, usize)| {
            (0.02..1.0).contains(&peak) && gap < max_gap_milliseconds * SECOND / 1000
        };
        while seconds.last_chunk::<3>().is_none_or(|last| !last.iter().all(is_good)) {
            assert!(seconds.len() < 40, "{seconds:?}");
            let mut bytes = vec![0; 4 * SECOND];
            recorder.0.stdout.as_mut().unwrap().read_exact(&mut bytes).unwrap();
            let samples: Vec<_> =
                bytes.as_chunks().0.iter().map(|it| f32::from_le_bytes(*it)).collect();
            let gap = samples.split(|&sample| sample != 0.0).map(<[f32]>::len).max().unwrap();
            seconds.push((samples.iter().copied().fold(0.0, f32::max), gap));
        }
    }
}

fn client(program: &str, socket: &Path) -> Command {
    let mut command = Command::new(program);
    command
        .arg(format!("--server=unix:{}", socket.display()))
        .env("HOME", socket.parent().unwrap());
    command
}

#[test]
#[ignore = "needs a display and PulseAudio"]
fn sound_plays_without_gaps_on_a_server_that_starts_late_and_is_restarted() {
    let (screen, folder) = (Screen::new(), tempfile::tempdir().unwrap());
    let mut game = screen.launch(folder.path(), "");
    game.shows("Title");
    for _ in 0..2 {
        Speaker::plug_in(&screen).hears_sound(1);
    }
    game.click("Quit").ends_well();
}
