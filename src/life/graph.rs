//! The population over the generations that have been shown.

use yew::prelude::*;

use crate::ui::grouped;

const MOST_SAMPLES: usize = 300;
const WIDTH: u128 = 300;
const HEIGHT: u128 = 80;

#[derive(Default)]
pub struct Graph(Vec<(u64, u128)>);

impl Graph {
    /// Going back in time forgets what came after.
    pub fn add(&mut self, generation: u64, population: u128) {
        self.0.retain(|&(earlier, _)| earlier < generation);
        self.0.push((generation, population));
        self.0.drain(..self.0.len().saturating_sub(MOST_SAMPLES));
    }

    pub fn view(&self) -> Html {
        let [(first, _), .., (last, _)] = self.0[..] else {
            return html! { <p class="note">{ "Run the pattern to see its population here." }</p> };
        };
        let most = self.0.iter().map(|&(_, population)| population).fold(0, u128::max);
        let point = |&(generation, population): &(u64, u128)| {
            let height = (population as f64 / most.max(1) as f64 * HEIGHT as f64) as u128;
            format!(
                "{},{} ",
                u128::from(generation - first) * WIDTH / u128::from(last - first),
                HEIGHT - height
            )
        };
        let caption = format!(
            "Generations {} to {}; at most {} cells.",
            grouped(first),
            grouped(last),
            grouped(most)
        );
        html! {
            <>
                <svg class="graph" viewBox="-2 -4 304 88" role="img" aria-label="Population graph">
                    <polyline points={self.0.iter().map(point).collect::<String>()} />
                </svg>
                <p class="note">{ caption }</p>
            </>
        }
    }
}
