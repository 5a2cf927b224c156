//! The worker's lifecycle, one input at a time.

use gridplay_model::WorkerEvent;
use gridplay_model::supervisor::{Input, Output, Supervisor};
use gridplay_protocol::{BUILD, WorkerMessage};

/// What comes of `inputs`, in words, leaving out the watchdog's ticks.
fn run(
    supervisor: &mut Supervisor,
    now: f64,
    inputs: impl IntoIterator<Item = Input>,
) -> Vec<String> {
    let outputs = inputs.into_iter().flat_map(|input| supervisor.update(now, input));
    let describe = |output| match output {
        Output::ScheduleTick => None,
        Output::Post(bytes) => Some(format!("Post {bytes:?}")),
        Output::Deliver(to, WorkerEvent::Restarted { culprit }) => {
            Some(format!("{to} restarted {culprit:?}"))
        }
        Output::Deliver(to, WorkerEvent::Unavailable(error)) => {
            Some(format!("{to} lost {error:?}"))
        }
        Output::Fetch { bypasses_cache: true } => Some("Fetch past the cache".to_owned()),
        Output::Fetch { .. } => Some("Fetch".to_owned()),
        output => Some(format!("{output:?}")),
    };
    outputs.filter_map(describe).collect()
}

fn handshake() -> Input {
    Input::Handshake(BUILD.to_owned())
}

fn ticks(count: usize) -> impl Iterator<Item = Input> {
    std::iter::repeat_with(|| Input::Tick).take(count)
}

/// With sessions 1 and 2.
fn running() -> Supervisor {
    let mut supervisor = Supervisor::default();
    run(
        &mut supervisor,
        0.0,
        [Input::Open(1), Input::Open(2), Input::Fetched(Ok(())), handshake()],
    );
    supervisor
}

const PING: &str = "Post [0]";

#[test]
fn sessions_share_one_worker_and_early_messages_wait_for_it() {
    let inputs =
        [Input::Open(1), Input::Post(vec![7]), Input::Open(2), Input::Fetched(Ok(())), handshake()];
    assert_eq!(run(&mut Supervisor::default(), 0.0, inputs), ["Fetch", "Spawn", "Post [7]"]);
}

#[test]
fn a_worker_of_another_build_is_fetched_once_more() {
    let stale = || [Input::Fetched(Ok(())), Input::Handshake("another".to_owned())];
    let mut supervisor = Supervisor::default();
    run(&mut supervisor, 0.0, [Input::Open(1)]);
    assert_eq!(run(&mut supervisor, 0.0, stale()), ["Spawn", "Terminate", "Fetch past the cache"]);
    assert_eq!(run(&mut supervisor, 0.0, stale()), ["Spawn", "Terminate", "1 lost OutOfDate"]);
}

#[test]
fn a_worker_that_never_starts_is_reported() {
    let mut supervisor = Supervisor::default();
    run(
        &mut supervisor,
        0.0,
        [Input::Open(1), Input::Fetched(Ok(())), Input::Died, Input::Fetched(Ok(()))],
    );
    assert_eq!(run(&mut supervisor, 0.0, ticks(200)), ["Terminate", "1 lost NotStarted"]);
}

#[test]
fn a_crash_is_blamed_on_the_request_that_was_under_way() {
    let inputs = [Input::Message(WorkerMessage::Started { session: 2, id: 9 }), Input::Died];
    let outputs = run(&mut running(), 0.0, inputs);
    assert_eq!(outputs, ["Terminate", "Spawn", "1 restarted None", "2 restarted Some(9)"]);
}

#[test]
fn two_quick_crashes_end_it_until_another_game_is_mounted() {
    let mut supervisor = running();
    run(&mut supervisor, 0.0, [Input::Died, handshake()]);
    assert!(run(&mut supervisor, 5000.0, [Input::Died, handshake()]).contains(&"Spawn".to_owned()));
    let outputs =
        run(&mut supervisor, 5500.0, [Input::Died, Input::Post(vec![7]), Input::Close(2)]);
    assert_eq!(outputs, ["Terminate", "1 lost KeepsCrashing", "2 lost KeepsCrashing"]);
    assert_eq!(run(&mut supervisor, 9000.0, [Input::Open(3)]), ["Fetch", "1 restarted None"]);
}

#[test]
fn the_watchdog_sleeps_once_its_ping_is_answered() {
    let mut supervisor = running();
    assert_eq!(run(&mut supervisor, 0.0, ticks(2)), [PING]);
    supervisor.update(0.0, Input::Message(WorkerMessage::Pong));
    assert!(supervisor.update(0.0, Input::Tick).is_empty());
}

#[test]
fn silence_is_death_but_a_long_request_is_given_time() {
    assert!(run(&mut running(), 0.0, ticks(10)).contains(&"Spawn".to_owned()));
    let mut supervisor = running();
    supervisor.update(0.0, Input::Message(WorkerMessage::Started { session: 1, id: 1 }));
    assert_eq!(run(&mut supervisor, 0.0, ticks(119)), [PING]);
    assert!(run(&mut supervisor, 0.0, ticks(1)).contains(&"1 restarted Some(1)".to_owned()));
}
