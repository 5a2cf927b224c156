//! Share → Embed, and the figures that its snippets make.

use gridplay_life::{Bounds, Pattern, Point, Soup};
use gridplay_links::{Address, LifeLink};
use gridplay_model::life::camera::viewer;
use gridplay_model::life::loader;
use gridplay_model::life::workbench::panel::{self, Tab};
use gridplay_model::life::workbench::sharing;
use gridplay_model::life::workbench::sharing::embed::{EmbedOptions, EmbedView};
use gridplay_model::life::workbench::view::{PanelView, ShareTab};
use gridplay_model::scene::Vec2;
use gridplay_model::share::{self, Offer, SnippetKind};
use gridplay_protocol::life::Source;

use crate::life_rig::{GLIDER, LifeRig, open, page};

const BLINKER: &str = "3o!";

fn embedded(mut rig: LifeRig) -> LifeRig {
    rig.act(panel::Action::Show(Tab::Share));
    rig.act(sharing::Action::Embed);
    while rig.share_tab().embed.is_none() {
        assert_eq!(rig.stage().notices.failure(), None);
        rig.wait(50.0);
    }
    rig
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

impl LifeRig {
    fn share_tab(&self) -> ShareTab {
        let PanelView::Share(tab) = self.panel() else { panic!("another tab is open") };
        tab
    }

    fn embed(&self) -> EmbedView {
        self.share_tab().embed.unwrap()
    }

    fn html(&self) -> String {
        self.share_tab().offer.offer.unwrap().text(SnippetKind::Html).to_owned()
    }

    fn previewed(&self) -> Address {
        let offer = self.share_tab().offer.offer.unwrap();
        let Offer::Embed { preview, .. } = &*offer else { panic!("a link is on offer") };
        Address::parse(preview.strip_prefix("site/").unwrap()).unwrap()
    }

    fn link(&self) -> LifeLink {
        LifeLink::of(&self.previewed().query).unwrap()
    }

    fn choose(&mut self, change: impl FnOnce(&mut EmbedOptions)) {
        let mut options = self.embed().options;
        change(&mut options);
        self.act(sharing::Action::SetEmbedOptions(options));
    }
}

#[test]
fn by_default_a_glider_stays_in_sight() {
    let rig = embedded(page(GLIDER));
    let mut figure = open(&rig.previewed().query.to_string());
    figure.wait(30_000.0);
    assert!(figure.generation() > 400);
    let cells = figure.peek().parse::<Pattern>().unwrap().cells.to_points();
    assert!(cells.iter().all(|&cell| figure.camera().shows(cell)));
}

#[test]
fn follow_starts_on_only_if_the_view_would_empty() {
    for (options, follows) in [
        ("pattern=glider", true),
        ("pattern=glider&speed=max", true),
        ("pattern=glider&speed=2^48&zoom=1/1000000", true),
        ("pattern=gosper-gun&speed=max", false),
        ("rle=3o!", false),
        ("rle=3o!&follow", true),
        ("rle=o!", false),
        ("rule=B3/S23", false),
    ] {
        let rig = embedded(open(options));
        assert_eq!(rig.embed().follows, follows, "{options}");
        assert_eq!(rig.html().contains(" follow "), follows, "{options}");
    }
}

#[test]
fn a_writer_who_turns_follow_off_is_obeyed_and_warned_until_there_is_a_loop() {
    let mut rig = embedded(page(GLIDER));
    rig.choose(|options| options.follow = Some(false));
    assert!(rig.link().follow.is_none() && rig.embed().advice.unwrap().contains("will empty"));
    rig.choose(|options| options.loop_at = "1e2".to_owned());
    assert_eq!((rig.link().loop_at, rig.embed().advice), (Some(100), None));

    rig.act(loader::Action::Open(Source::File(b"o!".to_vec())));
    rig.settle();
    let embed = embedded(rig).embed();
    assert_eq!(embed.options, EmbedOptions::default());
    assert!(embed.advice.unwrap().contains("dies out"));
}

#[test]
fn a_bad_loop_is_explained_and_left_out() {
    let mut rig = page(GLIDER);
    rig.keys(&["n", "n"]);
    rig.settle();
    let mut rig = embedded(rig);
    for (typed, cause) in
        [("soon", "whole number"), ("2", "later than generation 2"), ("2^63", "2^62")]
    {
        rig.choose(|options| options.loop_at = typed.to_owned());
        assert!(rig.embed().loop_problem.unwrap().contains(cause), "{typed}");
        assert_eq!(rig.link().loop_at, None);
    }
}

#[test]
fn the_snippet_holds_the_view_and_says_when_the_camera_has_left_it() {
    let moves: [fn(&mut LifeRig); 2] = [
        |rig| rig.drag(1, Vec2::new(100.0, 100.0), Vec2::new(200.0, 100.0)),
        |rig| rig.act(viewer::Action::Zoom { doublings: -1.0, anchor: None }),
    ];
    for move_camera in moves {
        let mut rig = embedded(page(BLINKER));
        let before = rig.camera().visible_cells();
        assert!(rig.link().view == Some(before) && !rig.embed().has_moved);
        move_camera(&mut rig);
        rig.settle();
        assert!(rig.link().view == Some(before) && rig.embed().has_moved);
        rig.act(sharing::Action::Embed);
        rig.settle();
        assert!(rig.link().view == Some(rig.camera().visible_cells()));
        assert!(!rig.embed().has_moved);
    }
}

#[test]
fn an_embed_outlasts_play_and_says_when_the_board_rests_at_another_generation() {
    let mut rig = embedded(page(BLINKER));
    let html = rig.html();
    rig.keys(&[" "]);
    rig.wait(500.0);
    assert!(rig.html() == html && !rig.embed().has_moved);
    rig.keys(&[" "]);
    rig.settle();
    assert!(rig.html() == html && rig.embed().has_moved);
    rig.act(sharing::Action::Embed);
    rig.settle();
    assert!(rig.html() != html && !rig.embed().has_moved);
}

#[test]
fn in_play_every_form_is_of_one_generation_and_the_panel_stays_still() {
    let mut rig = embedded(open("pattern=glider&autoplay&follow&speed=60"));
    let tab = rig.share_tab();
    rig.wait(2000.0);
    assert_eq!(rig.share_tab(), tab);
    rig.choose(|options| options.autoplay = false);
    let html = rig.html();
    let (start, generation) =
        (between(&html, "display:none\">", "</pre>"), between(&html, "generation=\"", "\""));
    let written = open(&format!("generation={generation}&rle={start}")).pattern();
    assert_eq!(written, open(&rig.previewed().query.to_string()).pattern());
    assert_eq!(start.parse::<Pattern>().unwrap().generation, 0);
}

#[test]
fn a_switch_that_is_off_overrules_a_script_in_the_comments() {
    let mut rig = embedded(open("rle=%23C [[ AUTOSTART AUTOFIT ]]%0A3o!"));
    rig.choose(|options| {
        options.autoplay = false;
        options.follow = Some(false);
    });
    assert!(rig.html().contains(" autoplay=\"false\" follow=\"false\" "));
    let mut figure = open(&rig.previewed().query.to_string());
    let start = figure.generation();
    figure.wait(1000.0);
    assert_eq!(figure.generation(), start);
}

#[test]
fn alt_names_the_pattern_and_its_rule() {
    for (options, alt) in [
        ("pattern=glider", "Glider in Conway’s Game of Life"),
        ("rle=%23N Wireworld%0Ao!&rule=WireWorld", "A pattern in the cellular automaton WireWorld"),
        ("rle=3o!&rule=B36/S23", "A pattern in the cellular automaton B36/S23"),
    ] {
        assert_eq!(between(&embedded(open(options)).html(), " alt=\"", "\""), alt);
    }
}

#[test]
fn the_poster_draws_the_cells_in_view() {
    let mut rig = embedded(page("ob2o$b2o1000bo!"));
    let Point { x, y } = rig.link().view.map(Bounds::top_left).unwrap();
    let expected = format!("m{} {}h1m1 0h2m-3 1h2", -x, -y);
    rig.choose(|options| options.follow = Some(false));
    assert_eq!(between(&rig.html(), " d=\"", "\""), expected);
}

#[test]
fn the_poster_is_small_and_not_blank_at_any_zoom() {
    for doublings in [0.0, -1.0, -4.0, -30.0, -70.0] {
        let mut rig = page(BLINKER);
        rig.act(loader::Action::Open(Source::Soup(Soup::new(256, 256, 1))));
        rig.settle();
        rig.act(viewer::Action::Zoom { doublings, anchor: None });
        rig.settle();
        let html = embedded(rig).html();
        assert!(between(&html, "<svg", "</svg>").len() < 3500, "{doublings}");
        assert!(between(&html, " d=\"", "\"").starts_with('m'), "{doublings}");
    }
}

#[test]
fn a_dense_poster_is_shaded() {
    let mut rig = page(BLINKER);
    rig.act(loader::Action::Open(Source::Soup(Soup::new(256, 256, 1))));
    rig.settle();
    let html = embedded(rig).html();
    let opacities = html.split("<path").skip(1).map(|it| between(it, "opacity=\"", "\""));
    assert!(opacities.map(|it| it.parse::<f64>().unwrap()).all(|it| (0.2..0.8).contains(&it)));
}

#[test]
fn a_poster_has_the_colours_of_the_states_and_the_labels_as_text() {
    let rle = "%23C [[ LABEL 1 0 8 \"<b>{x}\" ]]\nx = 3, y = 1, rule = WireWorld\nABC!";
    let html = embedded(page(rle)).html();
    let poster = between(&html, "<svg", "</svg>");
    assert_eq!(poster.matches("<path color=").count(), 3, "{poster}");
    assert!(poster.contains(">&lt;b&gt;&#123;x&#125;</text>"), "{poster}");
}

#[test]
fn a_pattern_too_large_to_embed_is_refused() {
    let mut rig = page(BLINKER);
    rig.act(loader::Action::Open(Source::Soup(Soup::new(1024, 1024, 1))));
    rig.act(panel::Action::Show(Tab::Share));
    rig.act(sharing::Action::Embed);
    rig.settle();
    assert!(rig.stage().notices.failure().unwrap().contains("too large"));
}

#[test]
fn copy_takes_the_form_that_is_shown() {
    let mut rig = embedded(page(BLINKER));
    for (kind, mark) in
        [(SnippetKind::Mdx, " rle="), (SnippetKind::Iframe, "<iframe"), (SnippetKind::Html, "<pre")]
    {
        rig.act(sharing::Action::Offer(share::Action::Choose(kind)));
        assert_eq!(rig.share_tab().offer.was_copied, None);
        rig.act(sharing::Action::Offer(share::Action::Copy));
        rig.settle();
        assert!(rig.clipboard.as_ref().unwrap().contains(mark));
        assert_eq!(rig.share_tab().offer.was_copied, Some(true));
    }
}
