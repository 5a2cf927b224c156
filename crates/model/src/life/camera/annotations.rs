//! Annotations: the marks on a board, with their labels and toggles.

use std::rc::Rc;

use gridplay_life::Bounds;
use gridplay_links::MarkOptions;
use gridplay_picture::{Colour, LabelRequest, Mark, Outline, Rect, place_labels};
use gridplay_protocol::life::{self, Edit, Status};

use crate::scene::{Camera, Vec2};

/// A press on the toggle button of the annotation with this index.
#[derive(Clone, Copy, Debug)]
pub struct Toggle(pub usize);

/// What a label or a caption says.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// Text from a link or a file. It is never treated as markup.
    Text(Rc<str>),
    /// A child of the custom element, by its index. The marks are counted first, and then the
    /// steps.
    Child(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Annotation {
    pub options: MarkOptions,
    pub content: Content,
}

#[derive(Default)]
pub struct Annotations {
    /// The annotations that Life's owner has set.
    given: Vec<Annotation>,
    /// The labels of the pattern's script.
    scripted: Vec<Annotation>,
    labels: Rc<[life::Label]>,
    /// The generation at which the pattern was opened.
    start: u64,
    /// Where its cells were then. Labels keep clear of this, and so stay still while it runs.
    first_bounds: Option<Bounds>,
}

/// The annotations that are in sight.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AnnotationsView {
    pub canvas: Vec2,
    pub marks: Vec<AnnotationView>,
    /// The only cells that the reader may change.
    pub editable: Option<Outline>,
    /// The box round the cells as they were opened.
    pub pattern: Option<Rect>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AnnotationView {
    pub index: usize,
    pub outline: Outline,
    pub is_outlined: bool,
    pub colour: Option<Colour>,
    pub content: Content,
    /// For a toggle, whether its cells are there.
    pub is_on: Option<bool>,
}

impl Annotation {
    /// A mark that is no toggle, and whose label is `text`.
    pub fn text(mark: Mark, text: &str) -> Self {
        Self {
            options: MarkOptions { mark, is_toggle: false },
            content: Content::Text(text.into()),
        }
    }
}

impl AnnotationsView {
    /// The top left corner of each label, given the labels' sizes. It is `None` if there is no room.
    pub fn place_labels(&self, sizes: &[Vec2]) -> Vec<Option<Vec2>> {
        let request = |(mark, &size): (&AnnotationView, _)| LabelRequest {
            frame: mark.outline.frame,
            is_outlined: mark.is_outlined,
            size,
            is_essential: mark.is_on.is_some(),
            // A button is larger than a label, and would hide more.
            pattern: self.pattern.filter(|_| mark.is_on.is_some()),
        };
        place_labels(self.canvas, &self.marks.iter().zip(sizes).map(request).collect::<Vec<_>>())
    }
}

impl Annotations {
    pub fn set_given(&mut self, marks: Vec<Annotation>) {
        self.given = marks;
    }

    pub fn set_scripted(&mut self, labels: &[life::Label]) {
        self.scripted = labels.iter().map(|it| Annotation::text(it.mark(), &it.text)).collect();
        self.labels = labels.into();
    }

    /// The labels of the pattern's script.
    pub fn labels(&self) -> &Rc<[life::Label]> {
        &self.labels
    }

    pub fn all(&self) -> impl Iterator<Item = &Annotation> {
        self.given.iter().chain(&self.scripted)
    }

    pub fn start(&self) -> u64 {
        self.start
    }

    pub fn on_loaded(&mut self, status: &Status) {
        (self.start, self.first_bounds) = (status.generation, status.bounds);
    }

    pub fn edit_for(&self, Toggle(index): Toggle, status: &Status) -> Option<Edit> {
        let mark = self.given.get(index).filter(|it| it.options.is_toggle)?.options.mark;
        Some(Edit::ToggleRect { home: mark.rect, at: mark.rect_at(status.generation, self.start) })
    }

    /// `generation` is that of the picture, which may be a moment behind the status.
    pub fn view(
        &self,
        camera: &Camera,
        generation: u64,
        status: &Status,
        editable: Option<Bounds>,
    ) -> AnnotationsView {
        let view = |(index, Annotation { options, content }): (usize, &Annotation)| {
            let MarkOptions { mark, is_toggle } = options;
            Some(AnnotationView {
                index,
                outline: mark.outline(generation, self.start, camera)?,
                is_outlined: mark.is_outlined,
                colour: mark.colour,
                content: content.clone(),
                is_on: is_toggle.then(|| !status.removed.contains(&mark.rect)),
            })
        };
        AnnotationsView {
            canvas: camera.size,
            marks: self.all().enumerate().filter_map(view).collect(),
            pattern: self
                .first_bounds
                .filter(|_| self.given.iter().any(|it| it.options.is_toggle))
                .and_then(|it| Outline::of(it, camera))
                .map(|it| it.frame),
            editable: editable.map(|rect| Outline::of(rect, camera).unwrap_or_default()),
        }
    }
}
