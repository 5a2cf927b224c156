//! Sets the camera, the speed and play for a pattern that has just been loaded.
//!
//! Each setting comes from the options if they give it, or else from the pattern's script.

use gridplay_links::LifeLink;
use gridplay_protocol::life::{Schedule, Script, Shot};

use super::camera::{Aim, Camera};
use super::loader::Parts;
use super::waypoints::{self, Waypoints};
use super::{Context, viewer};
use crate::text::grouped;

/// Sets all that a link's options speak of, and the defaults for the rest.
pub fn stage_options(options: &LifeLink, parts: &mut Parts, cx: &mut Context) {
    let Parts { board, playback, viewer, .. } = parts;
    let status = board.status();
    viewer.fit_afresh(status);
    if let Some(view) = options.view {
        viewer.aim(Aim::Frame(view));
    } else if options.centre.is_some() || options.zoom.is_some() {
        viewer.aim(Aim::At {
            centre: options.centre.unwrap_or(viewer.camera().centre),
            zoom: options.zoom.unwrap_or(Camera::default().zoom),
        });
    }
    viewer.set_follows(options.follow == Some(true), status);
    if options.trails.is_some() || !cx.capabilities.may_edit {
        cx.follow_up(viewer::Action::ShowTrails(options.trails == Some(true)));
    }
    playback.set_speed(options.speed.unwrap_or_default(), cx);
    if let Some(loop_at) = options.loop_at.filter(|&loop_at| loop_at <= status.generation) {
        cx.notices.remark(&format!(
            "The option loop=“{loop_at}” is not used: it must be later than generation {}, where the pattern starts.",
            grouped(status.generation)
        ));
    }
    if options.rules.is_some() && !cx.capabilities.may_fetch {
        cx.notices.remark("The option rules works only in embeds.");
    }
}

/// Carries out whatever of `script` the options leave open.
pub fn stage_script(mut script: Script, options: &LifeLink, parts: &mut Parts, cx: &mut Context) {
    let Parts { board, playback, viewer, marks, waypoints, .. } = parts;
    let has_camera = options.view.is_some() || options.centre.is_some() || options.zoom.is_some();
    let overrule = |shot: &mut Shot| {
        shot.centre.take_if(|_| has_camera || options.follow == Some(true));
        shot.zoom.take_if(|_| has_camera);
        shot.autofit.take_if(|_| has_camera || options.follow.is_some());
        shot.speed.take_if(|_| options.speed.is_some());
    };
    overrule(&mut script.start);
    script.waypoints.iter_mut().for_each(|waypoint| overrule(&mut waypoint.shot));

    let status = board.status();
    marks.on_loaded(status);
    marks.set_scripted(&script.labels);
    waypoints::take(script.start, status, viewer, playback, cx);
    **waypoints = Waypoints::new(&script, status.generation);
    let schedule = Schedule {
        loop_at: options.loop_at.or(script.loop_at),
        stop_at: script.stop_at.filter(|_| options.loop_at.is_none()),
        holds: waypoints.holds(),
    };
    playback.set_schedule(schedule, cx);
    if options.autoplay.unwrap_or(script.autostart) && !cx.environment.prefers_reduced_motion {
        board.play(cx);
    }
}
