//! An X server of the test's own, and the game's window on it.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Only so that a fault ends the test; nothing is timed.
const PATIENCE: Duration = Duration::from_secs(90);

/// Ended with the test, however that ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and(self.0.wait()).ok();
    }
}

pub struct Screen {
    display: String,
    _server: Process,
    sound_folder: TempDir,
}

impl Screen {
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]);
        let mut server =
            Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            display: format!(":{number}"),
            _server: server,
            sound_folder: tempfile::tempdir().unwrap(),
        }
    }

    /// Where programs on this screen look for a sound server.
    pub fn sound_socket(&self) -> PathBuf {
        self.sound_folder.path().join("socket")
    }

    pub fn command(&self, program: &str, words: &str) -> Command {
        let mut command = Command::new(program);
        command.args(words.split_whitespace()).env("DISPLAY", &self.display);
        command.env("PULSE_SERVER", format!("unix:{}", self.sound_socket().display()));
        command
    }

    pub fn start(&self, program: &str, words: &str) -> Process {
        Process(self.command(program, words).stderr(Stdio::null()).spawn().expect(program))
    }

    pub fn call(&self, program: &str, words: &str) {
        assert!(
            self.command(program, words).status().expect(program).success(),
            "{program} {words}"
        );
    }

    /// For a call that fails until another program is ready.
    pub fn call_when_ready(&self, program: &str, words: &str) {
        let deadline = Instant::now() + PATIENCE;
        while !self.command(program, words).output().expect(program).status.success() {
            assert!(Instant::now() < deadline, "{program} {words}");
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    /// In `folder`, with its saves there too.
    pub fn game(&self, folder: &Path, words: &str) -> Command {
        let mut game =
            self.command(env!("CARGO_BIN_EXE_treadwing"), &format!("{words} --data saves"));
        game.current_dir(folder);
        game
    }

    /// In a small window, which is quick to draw.
    pub fn launch(&self, folder: &Path, words: &str) -> Game<'_> {
        let mut game = self.open(self.game(folder, words));
        game.resize([640, 360]);
        game
    }

    pub fn open(&self, mut game: Command) -> Game<'_> {
        game.env("TREADWING_REPORT", "1").stdout(Stdio::piped());
        let mut process = Process(game.spawn().unwrap());
        let (sender, reports) = mpsc::channel();
        let mut lines =
            BufReader::new(process.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        std::thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        let mut game = Game { screen: self, process, reports, state: State::default() };
        game.until(|_| true);
        game
    }
}

/// One frame's report.
#[derive(Debug, Default)]
pub struct State(pub BTreeMap<String, String>);

impl State {
    pub fn is(&self, name: &str, value: &str) -> bool {
        self.0.get(name).is_some_and(|reported| reported == value)
    }

    pub fn number(&self, name: &str) -> f32 {
        self.0[name].parse().unwrap()
    }

    pub fn buttons(&self) -> impl Iterator<Item = (&str, [u32; 2])> {
        self.0["buttons"].split(';').map(|button| {
            let (name, place) = button.split_once('@').unwrap();
            let (x, y) = place.split_once(',').unwrap();
            (name, [x, y].map(|number| number.parse().unwrap()))
        })
    }
}

pub struct Game<'screen> {
    screen: &'screen Screen,
    process: Process,
    reports: Receiver<String>,
    pub state: State,
}

impl Game<'_> {
    pub fn xdotool(&mut self, words: &str) -> &mut Self {
        self.reports.try_iter().for_each(drop);
        self.screen.call("xdotool", words);
        self
    }

    #[track_caller]
    pub fn until(&mut self, is_reached: impl Fn(&State) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let wait = deadline.checked_duration_since(Instant::now());
            let Some(line) = wait.and_then(|wait| self.reports.recv_timeout(wait).ok()) else {
                panic!("the game got no further than {:?}", self.state);
            };
            let pairs = line.split(' ').filter_map(|pair| pair.split_once('='));
            self.state = State(pairs.map(|(name, value)| (name.into(), value.into())).collect());
            if is_reached(&self.state) {
                return self;
            }
        }
    }

    #[track_caller]
    pub fn shows(&mut self, screen: &str) -> &mut Self {
        self.until(|state| state.is("screen", screen) && state.is("listening", "true"))
    }

    pub fn resize(&mut self, [width, height]: [u32; 2]) {
        // With no window manager, keys go where the pointer is.
        let pointer = format!("mousemove {} {}", width - 10, height - 10);
        self.xdotool(&format!("search --name Treadwing windowsize {width} {height} {pointer}"));
        self.until(|state| state.is("size", &format!("{width}x{height}")));
    }

    /// Without the pages of its libraries, which the system takes back whenever it likes.
    pub fn resident_megabytes(&self) -> f32 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.0.id())).unwrap();
        let resident = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
        resident.trim_end_matches("kB").trim().parse::<f32>().unwrap() / 1024.0
    }

    pub fn click(&mut self, button: &str) -> &mut Self {
        let place = self.state.buttons().find(|(name, _)| *name == button);
        let (_, [x, y]) = place.unwrap_or_else(|| panic!("no {button} in {:?}", self.state));
        self.xdotool(&format!("mousemove {x} {y} click 1"))
    }

    pub fn ends_well(&mut self) {
        while self.reports.recv_timeout(PATIENCE).is_ok() {}
        assert!(self.process.0.wait().unwrap().success());
    }
}
