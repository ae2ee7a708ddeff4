//! The CSV files that `run` writes.

use crate::app::Run;
use crate::geom::angle;
use crate::level::ZoneId;
use crate::sim::{Sim, Status};
use std::io::{self, Write};

/// Quotes a field if CSV needs it, and stops a spreadsheet from reading it as a formula.
fn text(name: &str) -> String {
    let guard = if name.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
    if name.contains([',', ';', '"', '\n', '\r']) {
        format!("\"{guard}{}\"", name.replace('"', "\"\""))
    } else {
        format!("{guard}{name}")
    }
}

pub const TRACE_HEADER: &str =
    "tick,zone,form,x,y,z,heading,pitch,speed,shields,score,stick_x,stick_y,fire,boost,multiplier";

pub fn trace_row(out: &mut dyn Write, run: &Run) -> io::Result<()> {
    let tick = run.elapsed();
    let Some((zone, pose, form)) = run.craft_pose() else {
        return writeln!(out, "{tick},,,,,,,,,,,,,,,");
    };
    let (zone, [x, y, z]) = (text(&run.sim.level()[zone].name), pose.position.to_array());
    let heading = pose.heading().to_degrees().rem_euclid(360.0);
    let pitch = angle::pitch_of(pose.forward()).to_degrees();
    write!(out, "{tick},{zone},{form:?},{x},{y},{z},{heading:.2},{pitch:.2},")?;
    if run.stale_replay().is_some() {
        // Only the position is known.
        return writeln!(out, ",,,,,,,");
    }
    let (craft, input) = (run.sim.craft(), run.input());
    let (speed, Status { score, multiplier, .. }) = (craft.speed, run.sim.status());
    let ([x, y], fire, boost) = (input.stick().to_array(), input.fire as u8, input.boost as u8);
    // Three decimals tell the stick's 127 steps apart, so that `--inputs` can repeat the run.
    writeln!(out, "{speed:.2},{},{score},{x:.3},{y:.3},{fire},{boost},{multiplier}", craft.shields)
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
