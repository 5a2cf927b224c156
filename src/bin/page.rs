//! The whole page.

fn main() {
    gridplay_web::start_page();
}
