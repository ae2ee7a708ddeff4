//! The CSV files that `run` writes.

use crate::app::Run;
use crate::geom::Pose;
use crate::level::ZoneId;
use crate::sim::{FormKind, Sim};
use std::io::{self, Write};

/// Quoted where it must be, and never a formula to a spreadsheet.
fn text(name: &str) -> String {
    let guard = if name.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
    if name.contains([',', ';', '"', '\n', '\r']) {
        format!("\"{guard}{}\"", name.replace('"', "\"\""))
    } else {
        format!("{guard}{name}")
    }
}

pub const TRACE_HEADER: &str =
    "tick,zone,form,x,y,z,heading,pitch,speed,shields,score,stick_x,stick_y,fire,boost";

pub fn trace_row(out: &mut dyn Write, run: &Run) -> io::Result<()> {
    let (tick, level) = (run.elapsed(), run.sim.level());
    let mut place = |zone: ZoneId, form: FormKind, pose: Pose| {
        let [x, y, z] = pose.position.to_array();
        let heading = pose.heading().to_degrees().rem_euclid(360.0);
        let pitch = libm::asinf(pose.forward().y.clamp(-1.0, 1.0)).to_degrees();
        let zone = text(&level[zone].name);
        write!(out, "{tick},{zone},{form:?},{x},{y},{z},{heading:.2},{pitch:.2},")
    };
    if let Some((replay, _)) = run.stale_replay() {
        // Only the place is known.
        return match replay.track.at(level, tick as f32) {
            Some(ghost) => place(ghost.zone, replay.track.form(tick), ghost.pose)
                .and_then(|()| writeln!(out, ",,,,,,")),
            None => writeln!(out, "{tick},,,,,,,,,,,,,,"),
        };
    }
    let (craft, input) = (run.sim.craft(), run.input());
    place(craft.zone, craft.form, craft.pose)?;
    let (speed, score) = (craft.velocity.length(), run.sim.status().score);
    let ([x, y], fire, boost) = (input.stick().to_array(), input.fire as u8, input.boost as u8);
    writeln!(out, "{speed:.2},{},{score},{x:.2},{y:.2},{fire},{boost}", craft.shields)
}

pub fn prints(out: &mut dyn Write, sim: &Sim) -> io::Result<()> {
    writeln!(out, "x,z,cos,sin,zone")?;
    for (index, zone) in sim.level().zones.iter().enumerate() {
        let zone = text(&zone.name);
        for print in
            sim.prints(ZoneId(index)).map(|prints| prints.oldest_first()).unwrap_or_default()
        {
            let ([x, z], [cos, sin]) = (print.position.to_array(), print.facing.to_array());
            writeln!(out, "{x},{z},{cos},{sin},{zone}")?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_zones_name_stays_one_field_of_text() {
        let fields = ["cave", "a,\"b\"", "=1+1"].map(super::text);
        assert_eq!(fields, ["cave", "\"a,\"\"b\"\"\"", "'=1+1"]);
    }
}
