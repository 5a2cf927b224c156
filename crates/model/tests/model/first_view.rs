//! What a newcomer meets: the heading, Why?, cells for a finger, trails and the gallery.

use gridplay_life::{Point, Soup};
use gridplay_model::life::board::playback;
use gridplay_model::life::camera::viewer;
use gridplay_model::life::editor::{self, Tool};
use gridplay_model::life::loader;
use gridplay_model::life::stage::Bar;
use gridplay_model::life::workbench::guide::Guide;
use gridplay_model::life::workbench::panel;
use gridplay_model::life::workbench::panel::gallery::{self, GalleryView};
use gridplay_model::life::workbench::view::PanelView;
use gridplay_model::scene::Vec2;
use gridplay_model::{Capabilities, HostEvent};
use gridplay_picture::Rect;
use gridplay_protocol::life::{Picture, Seek, Source};
use gridplay_worker::BoardServer;

use crate::life_rig::{GLIDER, LifeRig, figure, open, page};
use crate::rig::{CANVAS, IN_SIGHT};

const UPRIGHT: Vec2 = Vec2::new(304.0, 330.0);
const SIDEWAYS: Vec2 = Vec2::new(828.0, 234.0);
const FINGER: i32 = 1;

fn entry(id: &str) -> Source {
    Source::Catalogue(id.to_owned())
}

impl LifeRig {
    fn guide(&self) -> Guide {
        Guide::of(&self.game)
    }

    fn load(&mut self, source: Source) {
        self.act(loader::Action::Open(source));
        self.settle();
    }

    fn resize(&mut self, canvas: Vec2) {
        self.canvas = canvas;
        self.act(HostEvent::Frame(Some(canvas)));
        self.settle();
    }

    /// The ids of the cards that the gallery shows for this search, in order.
    fn search(&mut self, text: &str) -> Vec<String> {
        self.act(gallery::Action::TypeSearch(text.to_owned()));
        let view = self.gallery();
        view.shelves().iter().flat_map(|shelf| &shelf.cards).map(|card| card.id.clone()).collect()
    }

    fn gallery(&mut self) -> GalleryView {
        self.settle();
        let PanelView::Patterns(tab) = self.panel() else { panic!() };
        tab.gallery
    }

    /// Whether the canvas has any trail, and any newborn cell.
    fn colours(&self) -> (bool, bool) {
        let shades = &self.scene.as_ref().unwrap().picture.as_ref().unwrap().shades;
        let is_trail = |shade| (1..=Picture::FRESH_TRAIL).contains(shade);
        (shades.iter().any(is_trail), shades.contains(&Picture::NEWBORN))
    }
}

#[test]
fn the_welcome_stays_until_another_pattern_is_opened() {
    let mut rig = open("");
    rig.keys(&[" "]);
    rig.click(0, -3);
    rig.settle();
    let guide = rig.guide();
    assert!(guide.is_welcome && guide.name == "Gosper glider gun", "{guide:?}");

    rig.load(entry("toad"));
    let Guide { name, author, line, is_welcome, .. } = rig.guide();
    assert_eq!((&*name, &*author, is_welcome), ("Toad", "Simon Norton", false));
    assert!(line.starts_with("Two short rows"));

    rig.load(Source::Empty);
    let Guide { name, line, .. } = rig.guide();
    assert!(name == "Your board" && line.contains("tap squares"));
}

#[test]
fn neither_a_script_nor_its_anchor_is_taken_for_a_description() {
    let mut rig = page("o!");
    let file = format!("#C http://a.example b\n#C It glides.\n#C [[ ZOOM 8 ]]\n{GLIDER}");
    rig.load(Source::File(file.into_bytes()));
    assert!(rig.peek().contains("Gridplay places the script"));
    assert_eq!(rig.guide().line, "It glides.");
    rig.act(panel::Action::Show(panel::Tab::About));
    let PanelView::About(tab) = rig.panel() else { panic!() };
    assert!(!tab.about.comments.contains("Gridplay places"));
}

#[test]
fn why_pauses_and_speaks_beside_the_cell() {
    let mut rig = page("3o!");
    let is_moving = |rig: &LifeRig| matches!(rig.stage().bar, Bar { is_moving: true, .. });
    rig.keys(&[" ", "w"]);
    assert!(!is_moving(&rig));
    rig.keys(&[" "]);
    rig.click(1, 0);
    assert!(!is_moving(&rig));

    rig.settle();
    assert!(rig.stage().caption.contains("survival"));
    let (callout, size) = (rig.guide().callout, Vec2::new(290.0, 50.0));
    let corner = callout.place_labels(&[size])[0].unwrap();
    let neighbours =
        Rect { corner: rig.place(0, -1) - Vec2::new(10.0, 10.0), size: Vec2::new(60.0, 60.0) };
    assert_eq!(callout.marks[0].outline.frame, neighbours);
    assert!(!Rect { corner, size }.overlaps(neighbours));
}

#[test]
fn clear_leaves_a_tool_that_draws() {
    let mut rig = page(GLIDER);
    rig.act(editor::Action::Choose(Tool::Erase));
    rig.load(Source::Empty);
    rig.click(0, 0);
    assert_eq!(rig.cells(), [Point::new(0, 0)]);
}

#[test]
fn on_a_phone_cells_open_large_enough_for_a_finger() {
    for (canvas, zoom) in [(UPRIGHT, 44.0), (SIDEWAYS, 44.0), (CANVAS, 24.0)] {
        let mut rig = page("o!");
        rig.resize(canvas);
        for source in [entry("glider"), Source::Empty] {
            rig.load(source);
            assert_eq!(rig.camera().zoom, zoom);
        }
    }
    let mut rig = figure("pattern=glider");
    rig.act(HostEvent::Frame(Some(UPRIGHT)));
    assert_eq!(rig.camera().zoom, 24.0);
}

#[test]
fn a_pattern_that_was_opened_beside_the_sheet_grows_when_that_shuts() {
    let mut rig = page("o!");
    rig.resize(Vec2::new(304.0, 120.0));
    rig.load(entry("glider"));
    rig.resize(UPRIGHT);
    assert_eq!(rig.camera().zoom, 44.0);
}

#[test]
fn on_a_phone_all_of_a_pattern_in_hand_is_in_sight() {
    let check = |rig: &mut LifeRig| {
        rig.settle();
        let frame = rig.scene.as_ref().unwrap().highlights.floating.as_ref().unwrap().frame;
        assert!([frame.top_left(), frame.bottom_right()].iter().all(|&it| rig.camera().shows(it)));
        assert!(rig.guide().is_carrying);
    };
    for canvas in [UPRIGHT, SIDEWAYS] {
        let mut rig = page("o!");
        rig.resize(canvas);
        rig.load(Source::Empty);
        rig.act(editor::Action::Carry(entry("gosper-gun")));
        check(&mut rig);
        rig.keys(&["r"]);
        check(&mut rig);
        rig.drag(FINGER, rig.camera().middle(), Vec2::new(5.0, 5.0));
        check(&mut rig);

        let zoom = rig.camera().zoom;
        rig.act(viewer::Action::Zoom { doublings: 1.0, anchor: None });
        rig.settle();
        assert!(rig.camera().zoom > zoom * 1.9);
    }
}

#[test]
fn a_glider_that_has_left_is_not_taken_for_dead() {
    let mut rig = page(GLIDER);
    rig.act(playback::Action::Seek(Seek::To(400)));
    rig.settle();
    assert!(rig.stage().caption.contains("out of sight"));
    assert_eq!(rig.stage().prompt, Some(gridplay_model::life::stage::Prompt::OutOfSight));
    rig.act(viewer::Action::Follow(true));
    rig.settle();
    assert!(rig.camera().shows(rig.cells()[0]) && rig.stage().prompt.is_none());
}

#[test]
fn trails_show_in_play_and_a_paused_board_has_only_its_cells() {
    let mut rig = page(GLIDER);
    rig.keys(&[" "]);
    rig.wait(1000.0);
    assert_eq!(rig.colours(), (true, true));
    for (action, colours) in [(" ", (false, false)), ("n", (false, true)), ("b", (false, false))] {
        rig.keys(&[action]);
        rig.settle();
        assert_eq!(rig.colours(), colours, "after {action}");
    }
    rig.keys(&["n"]);
    rig.settle();
    rig.click(-5, -5);
    rig.settle();
    assert_eq!(rig.colours(), (false, false));
}

#[test]
fn an_option_switches_the_colours_off_and_a_figure_starts_without_them() {
    let mut rig = open("pattern=glider&autoplay&trails=false");
    rig.wait(1000.0);
    assert_eq!(rig.colours(), (false, false));
    let mut rig = figure("pattern=glider&autoplay");
    rig.wait(1000.0);
    assert!(rig.scene.unwrap().picture.unwrap().shades.iter().all(|it| [0, 255].contains(it)));
}

#[test]
fn every_card_is_in_one_group_and_can_be_searched_for() {
    let mut rig = page("o!");
    rig.act(panel::Action::Toggle);
    let cards = rig.gallery().cards;
    assert_eq!(rig.search(" ").len(), cards.len());
    for card in cards.iter() {
        for name in [&card.id, &card.name].into_iter().chain(&card.aliases) {
            assert_eq!(rig.search(name)[0], card.id, "{name}");
        }
    }
}

#[test]
fn a_search_forgives_how_a_name_is_written() {
    let mut rig = page("o!");
    rig.act(panel::Action::Toggle);
    for (text, id) in [
        ("gosper gun", "gosper-gun"),
        ("gun gosper", "gosper-gun"),
        ("Gosper's gun", "gosper-gun"),
        ("r pentomino", "r-pentomino"),
        ("pentomino R", "r-pentomino"),
        ("die hard", "diehard"),
        ("LWSS", "lwss"),
        ("light weight", "lwss"),
        ("fish hook", "eater"),
        ("trafficlight", "traffic-light"),
        ("koks", "koks-galaxy"),
        ("the snark", "snark"),
        ("pentad", "pentadecathlon"),
        ("p30 gun", "gosper-gun"),
        ("2c/7", "weekender"),
        ("eppstein ship", "weekender"),
    ] {
        assert_eq!(rig.search(text).first().map(String::as_str), Some(id), "{text}");
    }
    assert!(rig.search("glider zebra").is_empty());
}

#[test]
fn a_search_finds_a_whole_kind() {
    let mut rig = page("o!");
    rig.act(panel::Action::Toggle);
    let cards = rig.gallery().cards;
    for (text, kind) in [
        ("Guns", "Gun"),
        ("still lifes", "Still life"),
        ("syntheses", "Synthesis"),
        ("rakes", "Rake"),
    ] {
        let found = rig.search(text);
        let mut wanted = cards.iter().filter(|card| card.kind.starts_with(kind));
        assert!(wanted.all(|card| found.contains(&card.id)), "{text}");
    }
    assert_eq!(rig.search("period 3"), ["pulsar", "caterer", "jam", "cross", "star"]);
}

#[test]
fn only_the_card_that_is_pointed_at_moves_and_none_with_reduced_motion() {
    let mut rig = page("o!");
    rig.act(panel::Action::Toggle);
    rig.act(gallery::Action::Enter("pulsar".to_owned()));
    rig.act(gallery::Action::Enter("blinker".to_owned()));
    rig.act(gallery::Action::Leave("pulsar".to_owned()));
    assert_eq!(rig.gallery().animation.unwrap().frames.len(), 2);
    rig.act(gallery::Action::Leave("blinker".to_owned()));
    assert_eq!(rig.gallery().animation, None);

    let mut environment = IN_SIGHT;
    environment.prefers_reduced_motion = true;
    rig.act(HostEvent::Environment(environment));
    rig.act(gallery::Action::Enter("pulsar".to_owned()));
    let view = rig.gallery();
    assert!(view.is_current("pulsar") && view.animation.is_none());
}

#[test]
fn a_pattern_chosen_while_the_first_is_opening_does_not_play() {
    for delay in 1..8 {
        let mut rig = LifeRig::start(Capabilities::PAGE, "", BoardServer::new);
        rig.latency_ms = 20.0;
        rig.wait(f64::from(delay) * 10.0);
        rig.act(loader::Action::Open(Source::Catalogue("glider".to_owned())));
        rig.wait(1000.0);
        assert_eq!((rig.generation(), rig.peek().contains("Glider")), (0, true), "{delay}");
    }
}

#[test]
fn the_gallery_finds_a_pattern_by_its_name_in_the_pages_language_and_in_english() {
    gridplay_words::set_language("zh-Hans", "pattern-glider = 滑翔机".to_owned());
    let mut rig = crate::life_rig::page("o!");
    rig.act(panel::Action::Show(panel::Tab::Patterns));
    for text in ["滑翔机", "滑翔", "glider"] {
        assert_eq!(rig.search(text)[0], "glider");
    }
    for text in ["机é", "ñññññññ", "滑翔机机机机机"] {
        assert!(rig.search(text).len() < 3, "{text}");
    }
}

#[test]
fn a_soup_says_how_to_make_it_again() {
    let mut rig = page("");
    rig.act(loader::Action::Open(Source::Soup(Soup::new(8, 8, 12345))));
    rig.settle();
    assert_eq!(Guide::of(&rig.game).line, "A random soup of size 8, from seed 12345.");
}
