//! Something to give to someone else: a link with its QR code, or an embed.

use gridplay_links::{Address, Challenge, GameKind, Route, Snippet};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::context::Context;
use crate::host::{ClipboardUse, PageEffect};
use crate::share::{Offer, OfferView, Offering};

/// A scanner needs this many blank modules round the code.
const QUIET_ZONE: i32 = 4;

#[derive(Default)]
pub struct HandOut {
    pub(super) offering: Offering<()>,
    qr: Option<Qr>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HandOutView {
    pub offer: OfferView,
    /// `None` for an embed, or for a link that is too long.
    pub qr: Option<Qr>,
}

/// The dark modules as an SVG path, in a square that is `side` wide.
#[derive(Clone, Debug, PartialEq)]
pub struct Qr {
    pub path: std::rc::Rc<str>,
    pub side: i32,
}

impl HandOut {
    /// Offers a link, and copies it.
    pub(super) fn offer_link<A>(&mut self, link: String, cx: &mut Context<A>) {
        self.qr = Qr::of(&link);
        cx.effect(PageEffect::WriteClipboard(ClipboardUse::Offer, link.clone()));
        self.offering.set((), Offer::Link(link));
    }

    pub(super) fn offer_embed<A>(&mut self, challenge: &Challenge, cx: &Context<A>) {
        let for_iframe = Address::in_learn("challenge", &challenge.code());
        let mut route = Route { game: GameKind::Life, query: for_iframe.query.clone() };
        route.query.push("alt", &challenge.title);
        self.qr = None;
        self.offering.set((), Offer::embed(Snippet::from(&route), for_iframe, &cx.site));
    }

    pub(super) fn view<A>(&self, cx: &Context<A>) -> Option<HandOutView> {
        let offer = self.offering.view(&cx.site);
        offer.offer.is_some().then(|| HandOutView { offer, qr: self.qr.clone() })
    }
}

impl Qr {
    fn of(text: &str) -> Option<Self> {
        let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let square = |(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        let path: String = modules.filter(|&(x, y)| code.get_module(x, y)).map(square).collect();
        Some(Self { path: path.into(), side: code.size() + 2 * QUIET_ZONE })
    }
}
