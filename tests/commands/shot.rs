use crate::{Desk, text};
use std::fs::{self, File};

fn shoot(desk: &Desk, words: &str) {
    let output = desk.command(&format!("shot sprint.ron {words}")).output().unwrap();
    assert!(output.status.success(), "{}", text(&output.stderr));
}

#[test]
#[ignore = "needs a display"]
fn a_picture_has_the_size_asked_for_even_beyond_the_screen_and_the_sky_on_top() {
    let desk = Desk::new();
    for (width, height) in [(391, 845), (2600, 1300)] {
        shoot(&desk, &format!("--tick 30 --size {width}x{height} --quality low -o a.png"));
        let mut reader =
            png::Decoder::new(File::open(&desk / "a.png").unwrap()).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size()];
        let info = reader.next_frame(&mut pixels).unwrap();
        assert_eq!((info.width, info.height), (width, height));
        let pixels = pixels.as_chunks::<3>().0;
        let (sky, sand) = (pixels[0], pixels[pixels.len() - 1]);
        assert!(sky[2] > sky[1] && sand[1] > sand[2], "{sky:?} over {sand:?}");
    }
}

#[test]
#[ignore = "needs a display"]
fn a_range_includes_both_ends_and_shows_what_single_shots_do() {
    let desk = Desk::new();
    shoot(&desk, "--tick 10..50 --every 20 --size 320x180 -o strip/one");
    shoot(&desk, "--tick 50 --size 320x180 -o single.png");
    let picture = |name: &str| fs::read(&desk / name).unwrap();
    assert_eq!(fs::read_dir(&desk / "strip/one").unwrap().count(), 3);
    assert!(picture("strip/one/10.png") != picture("strip/one/30.png"));
    assert!(picture("strip/one/50.png") == picture("single.png"));
    let unwritable = desk.command("shot sprint.ron --tick 1 -o absent/a.png").output().unwrap();
    assert!(
        unwritable.status.code() == Some(1) && text(&unwritable.stderr).contains("cannot write")
    );
}
