//! Sets the camera, the speed and play for a pattern that has just been loaded.
//!
//! Each setting comes from the options if they give it, or else from the pattern's script.

use gridplay_links::LifeLink;
use gridplay_protocol::life::{Schedule, Script, Shot};
use gridplay_words::grouped;

use super::waypoints::{self, Waypoints};
use crate::context::Context;
use crate::life::board::RemoteBoard;
use crate::life::board::backup::Backup;
use crate::life::board::playback::Playback;
use crate::life::camera::annotations::Annotations;
use crate::life::camera::viewer::{self, Viewer};
use crate::scene::{Aim, Camera, Vec2};

/// The parts of Life that loading a pattern changes.
pub struct Parts<'a> {
    pub board: &'a mut RemoteBoard,
    pub backup: &'a mut Backup,
    pub playback: &'a mut Playback,
    pub viewer: &'a mut Viewer,
    pub annotations: &'a mut Annotations,
    pub waypoints: &'a mut Waypoints,
}

/// Applies a link's options, and the default for each option that the link leaves out.
pub fn stage_options<A>(options: &LifeLink, parts: &mut Parts, cx: &mut Context<A>) {
    let Parts { board, playback, viewer, .. } = parts;
    let status = board.status();
    viewer.fit_afresh(status);
    if let Some(view) = options.view {
        viewer.aim(Aim::Frame(view));
    } else if options.has_camera() {
        let centre = options.centre.unwrap_or(viewer.camera().centre);
        let zoom = options.zoom.unwrap_or(Camera::default().zoom);
        viewer.aim(match options.window {
            Some([width, height]) => {
                Aim::Within { centre, zoom, window: Vec2::new(width.into(), height.into()) }
            }
            None => Aim::At { centre, zoom },
        });
    }
    viewer.set_follows(options.follow == Some(true), status);
    if options.trails.is_some() || !cx.capabilities.is_full_page {
        viewer.handle(viewer::Action::ShowTrails(options.trails == Some(true)), status, None);
    }
    playback.set_speed(options.speed.unwrap_or_default(), cx);
    let first = status.generation.max(options.generation.unwrap_or(0));
    if let Some(loop_at) = options.loop_at.filter(|&loop_at| loop_at <= first) {
        cx.notices.remark(&format!(
            "The option loop=“{loop_at}” is not used: it must be later than generation {}, where the pattern starts.",
            grouped(first)
        ));
    }
    if options.rules.is_some() && !cx.capabilities.may_fetch {
        cx.notices.remark("The option rules works only in embeds.");
    }
}

/// Applies the settings of `script` that the options do not override. Returns whether to play.
pub fn stage_script<A>(
    mut script: Script,
    options: &LifeLink,
    parts: &mut Parts,
    cx: &mut Context<A>,
) -> bool {
    let Parts { board, playback, viewer, annotations, waypoints, .. } = parts;
    let has_camera = options.has_camera();
    let overrule = |shot: &mut Shot| {
        shot.centre.take_if(|_| has_camera || options.follow == Some(true));
        shot.zoom.take_if(|_| has_camera);
        shot.autofit.take_if(|_| has_camera || options.follow.is_some());
        shot.speed.take_if(|_| options.speed.is_some());
    };
    overrule(&mut script.start);
    script.waypoints.iter_mut().for_each(|waypoint| overrule(&mut waypoint.shot));

    let status = board.status();
    annotations.on_loaded(status);
    annotations.set_scripted(&script.labels);
    waypoints::cut_to(script.start, status, viewer, playback, cx);
    // A link's camera is where it was at the link's generation.
    let placed_at = options.generation.filter(|_| has_camera).unwrap_or(0).max(status.generation);
    viewer.set_drift(
        script.drift.filter(|_| script.waypoints.iter().all(|it| it.shot.centre.is_none())),
        placed_at,
    );
    **waypoints = Waypoints::new(&script, status.generation);
    let schedule = Schedule {
        loop_at: options.loop_at.filter(|&it| Some(it) > options.generation).or(script.loop_at),
        stop_at: script.stop_at.filter(|_| options.loop_at.is_none()),
        stops_at_death: cx.capabilities.is_full_page,
        holds: waypoints.holds(),
    };
    playback.set_schedule(schedule, cx);
    options.autoplay.unwrap_or(script.autostart) && !cx.environment.prefers_reduced_motion
}
