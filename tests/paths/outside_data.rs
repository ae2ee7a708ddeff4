//! Against figures that others measured.

use crate::assert_near;
use glam::Vec3;
use treadwing::geom::path::{ControlPoint, Path};

fn rows(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(format!("../shared/data/{name}")).unwrap();
    text.lines().skip(1).map(|line| line.split(',').map(str::to_owned).collect()).collect()
}

fn point(cells: &[String]) -> Vec3 {
    Vec3::from([0, 1, 2].map(|axis| cells[axis].parse::<f32>().unwrap()))
}

#[test]
#[ignore = "needs ../shared"]
fn positions_are_within_a_centimetre_of_the_reference() {
    let rows = rows("sns-reference.csv");
    let cases: Vec<_> = rows.chunk_by(|a, b| a[0] == b[0]).collect();
    assert_eq!(cases.len(), 4);
    for case in cases {
        let nodes = case.iter().filter(|row| row[2] == "node");
        let control_points: Vec<_> = nodes.map(|row| ControlPoint::at(point(&row[4..]))).collect();
        let path = Path::new(&control_points, case[0][1] == "true").unwrap();
        for row in case {
            assert_near(path.position(row[3].parse().unwrap()), point(&row[4..]), 0.01);
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_25th_point_of_mount_panorama_gives_the_rest_with_their_banking() {
    let y_up = |point: Vec3| Vec3::new(point.x, point.z, -point.y);
    let edges = |row: &Vec<String>| [y_up(point(row)), y_up(point(&row[3..]))];
    let edges: Vec<[Vec3; 2]> = rows("mount-panorama.csv").iter().map(edges).collect();
    let centre = |index: usize| (edges[index][0] + edges[index][1]) / 2.0;
    let across = |index: usize| (edges[index][0] - edges[index][1]).normalize();
    let control_point = |index: usize| {
        let up = across(index).cross(centre(index + 1) - centre(index));
        ControlPoint { up: Some(up), ..ControlPoint::at(centre(index)) }
    };
    let path =
        Path::new(&(0..6000).step_by(25).map(control_point).collect::<Vec<_>>(), true).unwrap();
    assert!((path.length() - 6250.0).abs() < 10.0);
    let bank_error = |index: usize| {
        let closest = path.closest(centre(index));
        assert!(closest.gap < 1.0, "{} m off at {index}", closest.gap);
        (path.frame(closest.distance).right().y - across(index).y).abs().to_degrees()
    };
    // The road banks by up to 9°, and its bumps stray by up to 2.5° between two of our nodes.
    let errors: Vec<f32> = (0..edges.len()).map(bank_error).collect();
    assert!(errors.iter().all(|&degrees| degrees < 3.0));
    assert!(errors.iter().sum::<f32>() / (errors.len() as f32) < 0.25);
}
